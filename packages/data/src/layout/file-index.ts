import { groupBy } from '@seg/core';
import { comparable, followPath, nameOf, PICTURE } from './paths.js';

export type FileIndex = ReturnType<typeof indexFiles>;

const keyOf = (path: string): string => comparable(path).replace(PICTURE, '');

/** Finds the pictures that a list or an annotation file names, as written on another machine. */
export function indexFiles(files: string[]) {
  const byPath = groupBy(files, keyOf);
  const byName = groupBy(files, (file) => nameOf(keyOf(file)));

  /** The exact file goes before one in another letter case, and that before another format. */
  function closest(found: string[], path: string): string[] {
    const name = nameOf(path);
    const exact = found.filter((file) => nameOf(file) === name);
    const alike = found.filter((file) => comparable(nameOf(file)) === comparable(name));
    return [exact, alike].find(({ length }) => length) ?? found;
  }

  /** Those at this very path. */
  const at = (path: string): string[] => closest(byPath.get(keyOf(path)) ?? [], path);

  /** From `folder` or one above it; else those whose path ends as the written one does. */
  function find(written: string, folder: string): string[] {
    const above = folder.split('/');
    for (let depth = above.length; depth >= 0; depth--) {
      const found = at(followPath(above.slice(0, depth).join('/'), written));
      if (found.length) return found;
    }
    const path = `/${followPath('', written)}`;
    const key = keyOf(path);
    const endsAlike = (file: string) => key.endsWith(file) || file.endsWith(key);
    return closest(
      named(path).filter((file) => endsAlike(`/${keyOf(file)}`)),
      path,
    );
  }

  /** Those of this name, in any folder. */
  const named = (written: string): string[] =>
    byName.get(nameOf(keyOf(followPath('', written)))) ?? [];

  return { at, find, named };
}
