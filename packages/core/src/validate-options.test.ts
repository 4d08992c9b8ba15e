import { expect, test } from 'vitest';
import {
  describeValue,
  hasErrorCode,
  pickOptions,
  rules,
  SegError,
  validateOptions,
} from './index.js';

const RULES = { rate: rules.number({ above: 0 }), batch: rules.integer() };
const validate = (options) => () => validateOptions('fit', options, RULES);

test('valid and undefined options pass', () => {
  expect(validate({ rate: 0.1, batch: undefined, unknown: undefined })).not.toThrow();
});

test.for(
  [
    [{ lr: 1 }, 'SEG_UNKNOWN_OPTION', 'fit has no option "lr". Did you mean rate?'],
    [{ toString: 1 }, 'SEG_UNKNOWN_OPTION', 'fit has no option "toString".'],
    [
      { rate: '1' },
      'SEG_INVALID_ARGUMENT',
      'Invalid rate for fit: expected a number > 0, got "1".',
    ],
    [{ rate: null }, 'SEG_INVALID_ARGUMENT', 'got null'],
    [1, 'SEG_INVALID_ARGUMENT', 'Invalid options for fit: expected an object, got 1.'],
    [new Map([['rate', 1]]), 'SEG_INVALID_ARGUMENT', 'got an instance of Map'],
    [Promise.resolve({}), 'SEG_INVALID_ARGUMENT', 'got an instance of Promise'],
  ].map((row) => row.toReversed()),
)('invalid options throw %s', ([message, code, options]) => {
  expect(validate(options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test('pickOptions keeps only the keys that have a rule', () => {
  expect(pickOptions({ rate: 1, out: 'runs' }, RULES)).toEqual({ rate: 1 });
});

test('hasErrorCode matches any of its codes', () => {
  expect(hasErrorCode(new SegError('SEG_UNSUPPORTED', ''), 'ENOENT', 'SEG_UNSUPPORTED')).toBe(true);
  for (const error of [new Error(), undefined, null])
    expect(hasErrorCode(error, 'ENOENT')).toBe(false);
});

test('describeValue is short for any value', () => {
  const circular = [[]];
  circular[0].push(circular);
  const values = [
    [1, 'a'],
    Array(7),
    circular,
    { rate: 1 },
    Object.create(null),
    new Float32Array(9),
    { shape: [2, 3], dtype: 'int32' },
    () => 0,
  ];
  expect(values.map(describeValue)).toEqual([
    '[1, "a"]',
    'an array of 7',
    '[[an array of 1]]',
    '{rate}',
    '{}',
    'an instance of Float32Array',
    'a tensor of int32[2, 3]',
    'a function',
  ]);
});
