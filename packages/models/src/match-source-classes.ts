import { getDefaultClassColor, rules, validateArgument } from '@seg/core';
import type { ModelSettings } from './settings.js';

type Classes = ModelSettings['classes'];

/** The names that a dataset without a class table gets. */
const DEFAULT_NAME_PATTERN = /^(background|foreground|class (\d+|#[\da-f]{6}))$/;

const normalizeName = (name: string): string =>
  name
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^(_*background_*|bg)$/, 'background');

const hasDefaultNames = (classes: Classes): boolean =>
  classes.every(({ name }) => DEFAULT_NAME_PATTERN.test(name));

/** For each of `classes`, the label of the same class in `source`, or -1. */
function findSourceLabels(source: Classes, classes: Classes): number[] {
  const isUnnamed = hasDefaultNames(classes);
  return classes.map(({ name, color }) =>
    // Unnamed classes of color masks are in order of color, which is their only identity.
    isUnnamed && name.startsWith('class #')
      ? source.findIndex((entry) => String(entry.color) === String(color))
      : source.findIndex((entry) => normalizeName(entry.name) === normalizeName(name)),
  );
}

/**
 * For two lists of equal length, the label in `source` whose output channel each of `classes`
 * takes. Classes without a match take the remaining labels in order.
 */
export function computeClassPermutation(source: Classes, classes: Classes): number[] {
  for (const list of [source, classes])
    validateArgument('computeClassPermutation', 'classes', list, rules.array(rules.object));
  // Default names say nothing about order: `background` may be any class of the source.
  const isPositional = hasDefaultNames(classes) && !classes.some(({ name }) => name.includes('#'));
  if (isPositional) return [...classes.keys()];
  const labels = findSourceLabels(source, classes);
  const remaining = [...source.keys()].filter((label) => !labels.includes(label));
  return labels.map((sourceLabel, label) =>
    sourceLabel >= 0 && labels.indexOf(sourceLabel) === label ? sourceLabel : remaining.shift()!,
  );
}

/** `classes`, with the names and colors of `source` in place of those that are only defaults. */
export function inheritClassDetails(source: Classes, classes: Classes): Classes {
  const inheritsNames = source.length === classes.length && hasDefaultNames(classes);
  const matches = findSourceLabels(source, classes);
  const sourceLabels = inheritsNames ? computeClassPermutation(source, classes) : matches;
  const inherited = classes.map((entry, label) => {
    const sourceEntry = source[sourceLabels[label]];
    // A mask color that the source lacks is another class.
    if (!sourceEntry || (entry.name.startsWith('class #') && matches[label] < 0)) return entry;
    const hasDefaultColor = String(entry.color) === String(getDefaultClassColor(label));
    return {
      ...entry,
      name: inheritsNames ? sourceEntry.name : entry.name,
      color: hasDefaultColor ? sourceEntry.color : entry.color,
    };
  });
  if (new Set(inherited.map(({ color }) => String(color))).size === classes.length)
    return inherited;
  return inherited.map((entry, label) => ({ ...entry, color: classes[label].color }));
}
