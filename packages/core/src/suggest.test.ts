import { expect, test } from 'vitest';
import { findNearestName, suggestName } from './suggest.js';

const NAMES = 'stride size rate batch steps epochs classes channels bias ignore deviation'.split(
  ' ',
);

test.for([
  ['kernelSize', 'size'],
  ['kernel_size', 'size'],
  ['lr', 'rate'],
  ['learning_rate', 'rate'],
  ['batchSize', 'batch'],
  ['maxSteps', 'steps'],
  ['num_classes', 'classes'],
  ['in_channels', 'channels'],
  ['useBias', 'bias'],
  ['ignore_index', 'ignore'],
  ['std', 'deviation'],
  ['Stride', 'stride'],
  ['epocs', 'epochs'],
])('%s suggests %s', ([name, expected]) => expect(findNearestName(name, NAMES)).toBe(expected));

test('a synonym is suggested only if it is valid', () => {
  expect(findNearestName('lr', ['seed', 'l2'])).toBe('l2');
});

test('the valid names are listed if they are few', () => {
  expect(suggestName('lr', ['size', 'rate'])).toBe('Did you mean rate? Valid: size, rate.');
  const manyNames = Array.from({ length: 30 }, (_, index) => `layer${index}`);
  expect(suggestName('layer_7', manyNames)).toBe('Did you mean layer7?');
  expect(suggestName('lr', [])).toBe('It has none.');
});
