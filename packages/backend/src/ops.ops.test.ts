import * as ops from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { expectClose, expectParity, fixtures, seeded } from '../../../scripts/testing/oracle.js';

const running = (channels, value) => tf.tidy(() => tf.variable(tf.fill([channels], value), false));

const FORWARD = {
  conv2d: (options) => (x, filter, bias) => ops.conv2d(x, filter, { ...options, bias }),
  maxPool:
    ({ size, ...options }) =>
    (x) =>
      ops.maxPool(x, size, options),
  maxUnpool: () => ops.maxUnpool,
  resize: (options) => (x) => ops.resize(x, options.size),
  convTranspose2d: (options) => (x, filter, bias) =>
    ops.convTranspose2d(x, filter, { ...options, bias }),
  deformConv2d: (options) => (x, offsets, filter, bias) =>
    ops.deformConv2d(x, offsets, filter, { ...options, bias }),
  attention: (options) => (query, key, value) => ops.attention(query, key, value, options),
  avgPool:
    ({ size, ...options }) =>
    (x) =>
      ops.avgPool(x, size, options),
  adaptiveAvgPool: (options) => (x) => ops.adaptiveAvgPool(x, options.size),
  silu: () => ops.silu,
  relu: () => ops.relu,
  scaleShift: () => ops.scaleShift,
  batchNorm(options, [, { shape }]) {
    const statistics = { mean: running(shape[0], 0.25), variance: running(shape[0], 2) };
    return (x, scale, shift) => ops.batchNorm(x, { scale, shift, ...statistics }, options);
  },
};

test.for(fixtures('op').map((given) => [given.name, given]))('%s', async ([, given]) => {
  await expectParity(given, FORWARD[given.kind](given.options, given.inputs));
});

test('dropout keeps the mean, follows its seed, and has its own mask as gradient', async () => {
  const x = tf.ones([4, 25, 25, 4]);
  const drop = (seed) => (y) => ops.dropout(y, 0.25, tf.tensor1d([seed, 0], 'int32'));
  const kept = await drop(1)(x).data();
  expect(new Set([...kept].map((value) => value.toFixed(4)))).toEqual(
    new Set(['0.0000', '1.3333']),
  );
  expect(kept.reduce((sum, value) => sum + value) / kept.length).toBeCloseTo(1, 1);
  expect(await tf.grad(drop(1))(x).data()).toEqual(kept);
  expect(await drop(2)(x).data()).not.toEqual(kept);
});

test('inputs that do not fit are refused with both shapes', () => {
  const x = seeded(0, [1, 4, 4, 3]);
  expect(() => ops.conv2d(x, tf.zeros([3, 3, 2, 4]))).toThrow(/3 channels.*\[3, 3, 2, 4\]/);
  expect(() => ops.conv2d(x, tf.zeros([5, 5, 3, 4]))).toThrow('5×5 window does not fit in 4×4');
  expect(() => ops.resize(tf.zeros([4, 4, 3]), [8, 8])).toThrow('[batch, height, width, channels]');
  expect(() => ops.scaleShift(x, tf.ones([1]), tf.ones([3]))).toThrow('scale of [3], got [1]');
});

test.for([
  [
    'a strided depthwise',
    (x) => ops.conv2d(x, seeded(1, [3, 3, 1, 8]), { groups: 8, stride: 2, padding: 1 }),
  ],
  [
    'a dilated depthwise',
    (x) => ops.conv2d(x, seeded(1, [3, 3, 1, 8]), { groups: 8, dilation: 2, padding: 2 }),
  ],
  ['a doubling transposed', (x) => ops.convTranspose2d(x, seeded(1, [2, 2, 8, 8]), { stride: 2 })],
  [
    'an overlapping transposed',
    (x) => ops.convTranspose2d(x, seeded(1, [3, 3, 8, 8]), { stride: 2 }),
  ],
])('a norm and a ReLU fold into %s convolution', async ([, convolve]) => {
  const forward = (x) => ops.relu(ops.scaleShift(convolve(x), seeded(2, [8]), seeded(3, [8])));
  const x = seeded(0, [2, 6, 7, 8]);
  expect((await ops.inferenceGraph((input) => [forward(input)], [x])).nodes).toHaveLength(1);
  const tolerance = ops.getDevice().precision === 'bf16' ? 0.02 : 1e-5;
  await expectClose(await ops.compile(forward)(x), forward(x), tolerance);
});

test('the gradients of silu at 0 and of surprise far from the label are right', async () => {
  await expectClose(
    tf.grad(ops.silu)(tf.tensor([0, -100, 100, 1e-12])),
    tf.tensor([0.5, 0, 1, 0.5]),
  );
  const [logits, labels] = [
    tf.tensor([
      [0, 200, 0],
      [1, 1, 1],
    ]),
    tf.tensor([0, 2], [2], 'int32'),
  ];
  await expectClose(ops.surprise(logits, labels), tf.tensor([200, Math.log(3)]));
  const slopes = tf.tensor([
    [-1, 1, 0],
    [1 / 3, 1 / 3, -2 / 3],
  ]);
  await expectClose(tf.grad((scores) => ops.surprise(scores, labels))(logits), slopes);
});

test.for([1, 2, 3])('a compiled norm of %i channels equals the eager one', async (channels) => {
  const forward = (x) =>
    ops.relu(ops.scaleShift(x, seeded(2, [channels]), seeded(3, [channels], { centre: 1 })));
  const x = seeded(0, [2, 6, 7, channels]);
  await expectClose(await ops.compile(forward)(x), forward(x));
});
