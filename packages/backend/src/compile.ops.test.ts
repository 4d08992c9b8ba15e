import { batchNorm, compile, conv2d, dropout, relu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { expectClose, seeded } from '../../../scripts/testing/oracle.js';

const read = async (promise) => [...(await (await promise).data())];

describe('a trace freezes nothing', () => {
  test('dropout differs from seed to seed, and equals eager dropout', async () => {
    const fn = (x, seed) => dropout(x, 0.5, seed);
    const [x, compiled] = [tf.ones([64]), compile(fn)];
    const seeds = [1, 2].map((seed) => tf.tensor1d([seed, 0], 'int32'));
    const [first, second] = [await read(compiled(x, seeds[0])), await read(compiled(x, seeds[1]))];
    expect(first).not.toEqual(second);
    expect(second).toEqual(await read(fn(x, seeds[1])));
  });

  test('running statistics move at each call, and not while tracing', async () => {
    const [mean, variance] = [tf.variable(tf.zeros([1])), tf.variable(tf.ones([1]))];
    const weights = { scale: tf.ones([1]), shift: tf.zeros([1]), mean, variance };
    const step = compile((x) => batchNorm(x, weights, { training: true }));
    for (const expected of [1, 1.9, 2.71]) {
      await step(tf.fill([1, 2, 2, 1], 10));
      expect((await mean.data())[0]).toBeCloseTo(expected, 5);
    }
  });

  test('a variable assigned between calls is seen, in training and in inference', async () => {
    const total = tf.variable(tf.scalar(0));
    const add = compile((x) => (total.assign(tf.add(total, x)), total));
    const times = compile((x) => tf.mul(x, total));
    await add(tf.scalar(2));
    expect(await read(times(tf.scalar(10)))).toEqual([20]);
    total.assign(tf.scalar(5));
    expect(await read(add(tf.scalar(3)))).toEqual([8]);
    expect(await read(times(tf.scalar(10)))).toEqual([80]);
  });

  test('a closed-over tensor that is disposed and replaced is read again', async () => {
    let factor = tf.scalar(2);
    const multiply = compile((x) => tf.mul(x, factor));
    expect(await read(multiply(tf.scalar(10)))).toEqual([20]);
    factor.dispose();
    factor = tf.scalar(3);
    expect(await read(multiply(tf.scalar(10)))).toEqual([30]);
  });

  test('a clone keeps the value of its time, and a variable outlives the graph', async () => {
    const count = tf.variable(tf.scalar(0));
    const step = compile(() => (count.assign(tf.add(count, 1)), count));
    await step();
    const early = tf.clone(count);
    await step();
    await step();
    step.dispose();
    expect([await early.array(), await count.array()]).toEqual([1, 3]);
  });

  test('two shapes of one step share their variables', async () => {
    const total = tf.variable(tf.scalar(0));
    const add = compile((x) => (total.assign(tf.add(total, tf.sum(x))), total), { cacheSize: 2 });
    for (const length of [1, 2, 1, 3, 2, 1]) await add(tf.ones([length]));
    expect(await total.array()).toBe(10);
  });

  const closedOver = tf.variable(tf.scalar(1));
  test.for([
    ['dataSync', (x) => tf.scalar(x.dataSync()[0]), 'cannot read a tensor'],
    ['dataSync of a variable', (x) => tf.mul(x, closedOver.dataSync()[0]), 'cannot read a tensor'],
    ['tf.dropout', (x) => tf.dropout(x, 0.5), 'cannot draw random numbers'],
    ['tf.dropout with a seed', (x) => tf.dropout(x, 0.5, null, 7), 'cannot draw random numbers'],
    ['tf.randomNormal', (x) => tf.add(x, tf.randomNormal([2])), 'cannot draw random numbers'],
    ['Math.random', (x) => tf.mul(x, Math.random()), 'cannot draw random numbers'],
    ['a new variable', (x) => tf.variable(x), 'cannot create a variable'],
  ])('%s is refused with the way out', async ([, fn, message]) => {
    await expect(compile(fn)(tf.ones([2]))).rejects.toThrow(message);
    expect(await tf.add(1, 1).array()).toBe(2);
  });
});

test('traces once for each shape, in a bounded cache', async () => {
  const traced = [];
  const double = compile((x) => (traced.push(x.size), tf.mul(x, 2)), { cacheSize: 2 });
  for (const length of [1, 1, 2, 1, 3, 2]) await double(tf.ones([length]));
  expect(traced).toEqual([1, 2, 3, 2]);
});

test('calls made together each get their own answer, and leave no tensors', async () => {
  const before = tf.memory().numTensors;
  const square = compile((x) => [tf.square(x), x]);
  const inputs = [1, 2, 3].map((length) => tf.fill([length], length));
  const results = await Promise.all(inputs.map((x) => square(x)));
  expect(await Promise.all(results.map(([y]) => y.array()))).toEqual([[1], [4, 4], [9, 9, 9]]);
  tf.dispose([inputs, results]);
  square.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('folding a batch norm and a ReLU into a convolution changes no value', async () => {
  const [filter, bias] = [seeded(1, [3, 3, 2, 4]), seeded(2, [4])];
  const [scale, shift, mean, variance] = [3, 4, 5, 6].map((seed) =>
    tf.variable(seeded(seed, [4], { centre: seed === 6 ? 2 : 0 })),
  );
  const normal = (y) => relu(batchNorm(y, { scale, shift, mean, variance }, { training: false }));
  const fn = (x) => {
    const shared = conv2d(x, filter, { padding: 1 });
    return tf.addN([normal(conv2d(x, filter, { bias, padding: 1 })), normal(shared), shared]);
  };
  const x = seeded(0, [2, 5, 7, 2]);
  await expectClose(await compile(fn)(x), fn(x));
});
