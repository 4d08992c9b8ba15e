import { batchNorm, compile, conv2d, currentBackend, relu, useBackend } from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

/** The kernels that a backend is handed, after all passes. */
async function lowered(fn, shape) {
  let kernels;
  const lower = ({ nodes }) => {
    kernels = nodes.map(({ kernel, attrs }) => [kernel, attrs.activation ?? []].flat().join('+'));
    return { run: () => [], dispose() {} };
  };
  await useBackend(async () => ({ ...currentBackend(), lower }));
  await compile(fn)(tf.ones(shape));
  return kernels;
}

const ones = (...shape) => tf.variable(tf.ones(shape));
const norm = { scale: ones(2), shift: ones(2), mean: ones(2), variance: ones(2) };
const filter = ones(1, 1, 2, 2);

test('convolution, batch norm and ReLU become one kernel, and dead work is dropped', async () => {
  const fn = (x) => (tf.exp(x), relu(batchNorm(conv2d(x, filter), norm, { training: false })));
  expect(await lowered(fn, [1, 3, 3, 2])).toEqual(['SegConv2d+relu']);
});

test('a large uniform constant stays a fill', async () => {
  expect(await lowered((x) => tf.add(x, tf.ones([100, 100])), [100, 100])).toEqual(['Fill', 'Add']);
});

test('useBackend takes the first that starts, and says why it passed over others', async () => {
  const broken = (reason) => () => Promise.reject(new Error(reason));
  const started = await useBackend(broken('no card'), async () => ({ name: 'second' }));
  expect(started).toEqual({ name: 'second', skipped: ['no card'] });
  await expect(useBackend(broken('no card'), broken('no library'))).rejects.toThrow(
    'no card\nno library',
  );
});
