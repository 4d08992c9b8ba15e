import { constant, cosine, exponential, polynomial } from '@seg/train';
import { expect, test } from 'vitest';
import { progressOf } from './budget.js';

test.for([
  ['cosine', cosine, 0.5, 0],
  ['polynomial', polynomial, 0.5 ** 0.9, 0],
  ['exponential', exponential, 0.1, 0.01],
  ['constant', constant, 1, 1],
])('%s warms up and then decays', ([, make, halfway, end]) => {
  const rates = [0, 0.1, 0.2, 0.6, 1].map(make({ warmup: 0.2 }));
  expect(rates).toEqual([0.1, 0.55, 1, halfway, end].map((rate) => expect.closeTo(rate, 9)));
});

test('the first limit reached ends a run', () => {
  expect(progressOf({ steps: 100, minutes: 1 }, 10, { step: 10, seconds: 30 })).toBe(0.5);
  expect(progressOf({ steps: 100, epochs: 2 }, 2.5, { step: 4, seconds: 30 })).toBe(0.8);
  expect(progressOf({ epochs: 3 }, 7 / 3, { step: 7, seconds: 0 })).toBe(1);
});
