import { classList, type ClassEntry, type Classes, type ClassInfo } from './classes.js';
import { comparable } from './layout/paths.js';
import { brief } from './problem.js';

export const BACKGROUND = 'background';

/** Class names match whatever their case and outer spaces, and the background has several. */
export const classKey = (name: string): string =>
  comparable(name.trim()).replace(/^(?:_*background_*|bg)$/, BACKGROUND);

/**
 * Fits a dataset's own named classes to those of a model or an option: by name, or else in order
 * if that can only be a renaming. `labels` has each own class's new label, where it has one.
 */
export function matchClasses(
  own: ClassInfo[],
  given: Classes,
): { classes: ClassInfo[]; labels: (number | undefined)[] } {
  const inOrder = [...own.keys()];
  if (typeof given === 'number') {
    if (given === own.length) return { classes: own, labels: inOrder };
    const names = brief(own.map(({ name }) => name));
    throw new Error(`Expected ${given} classes, but the dataset has ${own.length}: ${names}.`);
  }
  const ownKeys = own.map(({ name }) => classKey(name));
  const names = given.map((entry) => classKey(typeof entry === 'string' ? entry : entry.name));
  const isBackgroundOwn = ownKeys[0] === BACKGROUND && !names.includes(BACKGROUND);
  const lacksBackground =
    isBackgroundOwn && typeof given[0] === 'string' && ownKeys.includes(names[0]);
  const classes = classList(lacksBackground ? [BACKGROUND, ...given] : given);
  const keys = lacksBackground ? [BACKGROUND, ...names] : names;

  const labels = ownKeys.map((key) => (keys.includes(key) ? keys.indexOf(key) : undefined));
  if (ownKeys[0] === BACKGROUND && !labels.includes(0)) labels[0] ??= 0;
  const isUnnamed = (key: string) => /^class \d+$/.test(key);
  const isRenaming =
    own.length === classes.length &&
    labels.every((label, at) => (label ?? at) === at) &&
    (own.length === 2 || keys.slice(1).every(isUnnamed) || ownKeys.slice(1).every(isUnnamed));
  return { classes, labels: isRenaming ? inOrder : labels };
}

export const asTable = (classes?: Classes): ClassEntry[] | number | undefined =>
  typeof classes === 'object'
    ? classes.map((entry) => (typeof entry === 'string' ? { name: entry } : entry))
    : classes;
