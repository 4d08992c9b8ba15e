import { groupBy } from '@seg/core';
import { comparable, folderOf, nameOf } from './paths.js';

/**
 * Makes the names of results differ, even where a file system ignores letter case. Equal ones gain
 * their files' extensions, or else their folders, or else a number.
 */
export function uniqueNames(wanted: { name: string; path: string }[]): string[] {
  const names = wanted.map(({ name }) => name);
  const extensionOf = (path: string) => path.split('.').at(-1);
  const folderAbove = (path: string, steps: number) => path.split(/[/\\]/).at(-1 - steps);
  const marks = [
    ...[1, 2, 3, 4, 5, 6].map((steps) => (path: string) => folderAbove(path, steps)),
    extensionOf,
  ];
  const clashes = () =>
    [...groupBy(names.keys(), (at) => comparable(names[at])).values()].filter(
      ({ length }) => length > 1,
    );

  for (const mark of marks) {
    for (const group of clashes()) {
      if (new Set(group.map((at) => mark(wanted[at].path))).size === 1) continue;
      for (const at of group) {
        const added = mark(wanted[at].path)?.replace(/^\.+|:/g, '');
        const parts =
          mark === extensionOf ? [nameOf(names[at]), added] : [added, nameOf(names[at])];
        names[at] = [folderOf(names[at]), parts.filter(Boolean).join('_')]
          .filter(Boolean)
          .join('/');
      }
    }
  }
  for (let groups = clashes(); groups.length; groups = clashes()) {
    for (const group of groups) group.slice(1).forEach((at, rank) => (names[at] += `~${rank + 2}`));
  }
  return names;
}
