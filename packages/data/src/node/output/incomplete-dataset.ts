import { readFile, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { SegError } from '@seg/core';

export const DESCRIPTION_NAME = 'dataset.json';

/** The contents of `dataset.json` while a conversion renames its files into position. */
export const INCOMPLETE_DESCRIPTION =
  '{ "incomplete": "seg convert has not finished writing this dataset." }\n';

export async function isIncompleteDataset(directory: string): Promise<boolean> {
  const path = join(directory, DESCRIPTION_NAME);
  const stats = await stat(path).catch(() => undefined);
  if (stats?.size !== INCOMPLETE_DESCRIPTION.length) return false;
  return (await readFile(path, 'utf8')) === INCOMPLETE_DESCRIPTION;
}

/**
 * Throws if `directory` is all or part of an incomplete conversion, such as its `test/masks`.
 *
 * @param files The files to be read, relative to `directory`, among which a conversion may be nested.
 */
export async function assertCompleteDataset(
  directory: string,
  files: string[] = [],
): Promise<void> {
  const nestedDirectories = files
    .filter((file) => file.endsWith(`/${DESCRIPTION_NAME}`))
    .map(dirname);
  for (const relativePath of ['.', '..', '../..', ...nestedDirectories]) {
    const root = resolve(directory, relativePath);
    if (!(await isIncompleteDataset(root))) continue;
    const isInDataset =
      !relativePath.startsWith('..') ||
      /^[/\\]?((train|val|test)([/\\](images|masks))?|images|masks)$/.test(
        resolve(directory).slice(root.length),
      );
    if (!isInDataset) continue;
    throw new SegError(
      'SEG_FILE_ACCESS',
      `The dataset ${root} is incomplete: a conversion was interrupted or is still running. Run it again.`,
    );
  }
}
