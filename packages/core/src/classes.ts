import { createRule, rules, type Rule } from './rules.js';

/** The names of classes that were given only by their count. */
export const getDefaultClassNames = (classCount: number): string[] =>
  classCount === 2
    ? ['background', 'foreground']
    : Array.from({ length: classCount }, (_, label) => `class ${label}`);

const isClassEntry = (entry: unknown): boolean =>
  typeof ((entry as { name?: unknown } | undefined)?.name ?? entry) === 'string';

/** Accepts a class count, or an array of names or of objects with a name. */
export function createClassesRule(maxCount = Infinity): Rule {
  const count = rules.integer({ min: 2, max: maxCount });
  const range = maxCount === Infinity ? '2 or more' : `from 2 to ${maxCount}`;
  return createRule(
    `${range} classes, background included, as a count or an array of names or of { name }`,
    (value) =>
      Array.isArray(value)
        ? count.test(value.length) && Array.from(value).every(isClassEntry)
        : count.test(value),
  );
}
