import { expect, test } from 'vitest';
import { createClassesRule } from './classes.js';
import { rules } from './rules.js';

test.for([
  ['true or false', rules.boolean, [true, false], [0, 'true']],
  ['a string', rules.string, [''], [1, null]],
  ['a function', rules.function, [() => 0], [{}]],
  ['an object', rules.object, [{}], [null, [], 1]],
  ['a number', rules.number(), [-1.5], [NaN, Infinity, '1']],
  ['a number ≥ 0 and < 1', rules.number({ min: 0, below: 1 }), [0, 0.9], [-0.1, 1]],
  ['an integer > 0 and ≤ 2', rules.integer({ above: 0, max: 2 }), [1, 2], [0, 1.5, 3]],
  ['one of "a", 1', rules.oneOf(['a', 1]), ['a', 1], ['1']],
  ['a string or an integer', rules.union(rules.string, rules.integer()), ['a', 1], [1.5]],
  ['an array (each a string)', rules.array(rules.string), [[], ['a']], ['a', [1], Array(1)]],
  ['an array of length 1 (each any value)', rules.array(rules.any, 1), [[0]], [[], [0, 0]]],
  ['an integer ≥ 1, or [height, width]', rules.size(), [1, [1, 2]], [0, [1], [1, 0], [1, 2, 3]]],
  [
    'from 2 to 255 classes',
    createClassesRule(255),
    [2, ['a', { name: 'b' }]],
    [1, 256, 'ab', ['a'], [0, 1]],
  ],
])('the rule "%s"', ([description, rule, validValues, invalidValues]) => {
  expect(rule.expected).toContain(description);
  expect(validValues.filter((value) => !rule.test(value))).toEqual([]);
  expect(invalidValues.filter((value) => rule.test(value))).toEqual([]);
});
