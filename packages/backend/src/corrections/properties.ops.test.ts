import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../scripts/testing/oracle.js';

/** For a function f that is linear around x, with the gradient g, ⟨f(x), dy⟩ = ⟨x, g(dy)⟩. */
async function expectAdjoint(shape, fn) {
  const difference = tf.tidy(() => {
    const x = seeded(0, shape);
    const y = fn(x);
    const dy = seeded(1, y.shape);
    return tf.sub(tf.sum(tf.mul(y, dy)), tf.sum(tf.mul(x, tf.grad(fn)(x, dy))));
  });
  expect(await difference.array()).toBeCloseTo(0, 3);
  difference.dispose();
}

const createInteger = (min, max) => fc.integer({ min, max });
const createPair = (min, max) => fc.tuple(createInteger(min, max), createInteger(min, max));
const assertProperty = (args, examples = []) =>
  fc.assert(fc.asyncProperty(...args), { numRuns: 4, examples });

test.for(['resizeBilinear', 'resizeNearestNeighbor'])(
  'the gradient of %s is its adjoint at any size',
  (name) =>
    assertProperty(
      [
        createPair(1, 30),
        createPair(1, 30),
        fc.constantFrom([false, false], [true, false], [false, true]),
        (from, to, flags) => expectAdjoint([1, ...from, 1], (x) => tf.image[name](x, to, ...flags)),
      ],
      [
        [
          [1, 26],
          [1, 22],
          [false, false],
        ],
      ],
    ),
);

test('the gradient of stridedSlice is its adjoint for any range', () =>
  assertProperty([
    createPair(-7, 7),
    createPair(-7, 7),
    fc.array(fc.constantFrom(-3, -1, 1, 2), { minLength: 2, maxLength: 2 }),
    createPair(0, 3),
    (begin, end, strides, masks) => {
      const slice = (x) => tf.stridedSlice(x, begin, end, strides, ...masks);
      fc.pre(
        !tf.slice_util
          .sliceInfo([4, 5], begin, end, strides, ...masks, 0, 0, 0)
          .finalShape.includes(0),
      );
      return expectAdjoint([4, 5], slice);
    },
  ]));

test.for([
  ['avgPool', (x, size, ...window) => tf.avgPool(x, size, ...window)],
  ['maxPool', (x, size, ...window) => tf.maxPool(x, size, ...window)],
  [
    'conv2dTranspose',
    (x, size, strides) => {
      const shape = x.shape.map((length, axis) => length * (strides[axis - 1] ?? 1));
      return tf.conv2dTranspose(x, seeded(2, [...size, 2, 2]), shape, strides, 'same');
    },
  ],
  [
    'fused.conv2d',
    (x, size, strides, pad) =>
      tf.fused.conv2d({ x, filter: seeded(2, [...size, 2, 3]), strides, pad }),
  ],
  ['conv2d', (x, size, ...window) => tf.conv2d(x, seeded(2, [...size, 2, 3]), ...window)],
  [
    'depthwiseConv2d',
    (x, size, ...window) => tf.depthwiseConv2d(x, seeded(2, [...size, 2, 2]), ...window),
  ],
])('the gradient of %s is its adjoint for any window', ([, fn]) =>
  assertProperty(
    [
      createPair(3, 7),
      createPair(1, 3),
      createPair(1, 4),
      fc.constantFrom('same', 'valid', 0),
      (sides, size, strides, pad) =>
        expectAdjoint([2, ...sides, 2], (x) => fn(x, size, strides, pad)),
    ],
    [[[4, 4], [1, 1], [2, 2], 'same']],
  ),
);
