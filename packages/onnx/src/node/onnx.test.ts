import {
  compile,
  conv2d,
  currentBackend,
  inferenceGraph,
  maxPool,
  relu,
  useBackend,
} from '@seg/backend';
import { toOnnx } from '@seg/onnx';
import { onnx, openSession, quantize } from '@seg/onnx/node';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { expectClose, seeded, values } from '../../../../scripts/testing/oracle.js';
import { withInt8 } from '../int8/qdq.js';
import { convolutionsOf } from '../int8/plan.js';
import { calibrate } from './calibrate.js';

const shape = [1, 16, 16, 4];
const samples = [0, 1, 2, 3].map((seed) => values(seed, { shape }));
const convolve = (x, seed, spread = 0.3) =>
  conv2d(x, seeded(seed, [3, 3, x.shape[3], 8], { spread }), {
    padding: 1,
    bias: seeded(seed + 50, [8]),
  });

function network(x) {
  const first = relu(convolve(x, 1));
  const second = relu(tf.add(convolve(first, 2), first));
  return convolve(maxPool(tf.concat([first, second], 3), 2), 3);
}

const graphOf = async (fn) =>
  toOnnx(await inferenceGraph((x) => [fn(x)], [{ shape, dtype: 'float32' }]));

/** The root mean square of the error, as a share of that of the output. */
async function errorOf(bytes, fn) {
  const session = await openSession(bytes);
  const [found] = await session.run([samples[0]]).finally(session.close);
  const expected = tf.reshape(fn(tf.tensor(samples[0], shape)), [-1]);
  return tf.div(tf.norm(tf.sub(found, expected)), tf.norm(expected)).arraySync();
}

test.for([false, true])('int8 is near float, symmetric or not: %s', async (symmetric) => {
  const { bytes, ...layers } = await quantize(await graphOf(network), { samples, symmetric });
  expect(layers).toEqual({ convolutions: 3, inFloat: [] });
  const error = await errorOf(bytes, network);
  expect(error).toBeGreaterThan(1e-4);
  expect(error).toBeLessThan(0.03);
});

test('the symmetric form has what TensorRT asks: int8, zero points of 0, and a scale for each output channel', async () => {
  const graph = await graphOf(network);
  const { nodes, constants } = withInt8(graph, convolutionsOf(graph), {
    ...(await calibrate(graph, samples)),
    symmetric: true,
  });
  const grids = nodes
    .filter(({ op }) => /QuantizeLinear/i.test(op))
    .map(({ inputs }) => inputs.map((name) => constants.get(name)));
  expect(new Set(grids.flatMap(([, , zero]) => [zero.type, ...zero.data]))).toEqual(
    new Set(['int8', 0]),
  );
  expect(grids.filter(([weights]) => weights).map(([, scales]) => scales.shape)).toEqual([
    [8],
    [8],
    [8],
  ]);
});

test('the one convolution that int8 ruins stays in float', async () => {
  // One channel dwarfs the others in the second's input, and is then ignored.
  const loud = tf.tensor([500, 1, 1, 1, 1, 1, 1, 1]);
  const deaf = tf.mul(seeded(2, [1, 1, 8, 8]), tf.reshape(tf.less(loud, 2), [8, 1]));
  const fn = (x) => convolve(relu(conv2d(tf.mul(convolve(x, 1), loud), deaf)), 3);
  const graph = await graphOf(fn);
  const accepts = async (bytes) => (await errorOf(bytes, fn)) < 0.05;
  const { bytes, inFloat } = await quantize(graph, { samples, accepts });
  expect(inFloat).toEqual(convolutionsOf(graph)[1].outputs);
  expect(await errorOf(bytes, fn)).toBeLessThan(0.05);
  await expect(quantize(graph, { samples, accepts: async () => false })).rejects.toThrow(
    'without int8',
  );
});

test('the backend runs compiled inference, and refuses training', async () => {
  const expected = await network(tf.tensor(samples[0], shape)).data();
  await useBackend(onnx());
  expect(currentBackend().name).toBe('onnx');
  await expectClose(await (await compile(network)(tf.tensor(samples[0], shape))).data(), expected);
  const total = tf.variable(tf.scalar(0));
  const step = compile((x) => (total.assign(tf.sum(x)), x));
  await expect(step(tf.ones([2]))).rejects.toThrow('only predicts');
});
