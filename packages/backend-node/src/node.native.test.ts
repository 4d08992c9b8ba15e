import { compile, conv2d } from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import { expect, test, vi } from 'vitest';
import { startNode } from '../../../scripts/testing/files.js';
import { expectClose } from '../../../scripts/testing/oracle.js';

test('a compiled step runs no eager op, and its variables stay in TensorFlow', async () => {
  const filter = tf.variable(tf.ones([1, 1, 1, 1]));
  const step = compile((x) => {
    const { value, grads } = tf.variableGrads(() => tf.sum(conv2d(x, filter)), [filter]);
    filter.assign(tf.sub(filter, grads[filter.name]));
    return value;
  });
  const x = tf.ones([1, 2, 2, 1]);
  await step(x);
  const calls = ['executeSingleOutput', 'executeMultipleOutputs'].map((name) =>
    vi.spyOn(tf.backend(), name),
  );
  await step(x);
  expect(calls.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
  const { get } = Object.getOwnPropertyDescriptor(
    tf.backend().tensorMap.get(filter.dataId),
    'values',
  );
  expect(get, 'the values are fetched only on demand').toBeDefined();
  expect([...filter.dataSync()]).toEqual([-7]);
});

test("a session keeps none of JavaScript's memory, which its threads could not free", async () => {
  // TensorFlow borrows an array only if it is aligned, as this memory is.
  const memory = new Float32Array(new WebAssembly.Memory({ initial: 1 }).buffer).fill(1);
  const borrowed = (at) => tf.tensor(memory.subarray(at, at + 64));
  const [read, replaced] = [tf.variable(borrowed(0)), tf.variable(tf.zeros([64]))];
  const step = compile((x) => {
    const sums = [tf.sum(read), tf.sum(replaced)];
    replaced.assign(x);
    return tf.stack(sums);
  });
  await step(borrowed(64));
  memory.fill(9);
  expect((await step(tf.zeros([64]))).arraySync()).toEqual([64, 64]);
});

test.for([
  ['as they are', 1],
  ['and transformed once', 3],
])('large weights that are loaded as variables %s give what eager ops give', async ([, side]) => {
  const [x, filter] = [
    [1, 48, 48, 128],
    [side, side, 128, 128],
  ].map((shape) => tf.randomNormal(shape, 0, 0.1, 'float32', 1));
  const convolve = (pixels) => conv2d(pixels, filter, { padding: side >> 1 });
  await expectClose(await compile(convolve)(x), convolve(x), 2e-5);
});

test('it starts silently, also where Node lacks the two helpers that tfjs-node calls', async () => {
  const script = `
    import util from 'node:util';
    import { compile, useBackend } from '@seg/backend';
    import { node } from '@seg/backend-node';
    import * as tf from '@tensorflow/tfjs';
    delete util.isNullOrUndefined, delete util.isArray;
    await useBackend(node());
    console.log((await compile((x) => tf.topk(tf.cast(x, 'int32')).values)(tf.tensor([1, 3]))).arraySync());`;
  const env = { ...process.env, TF_CPP_MIN_LOG_LEVEL: undefined };
  const result = await startNode(['--input-type=module', '-e', script], { env }).done;
  expect(result).toEqual({ code: 0, stdout: '[ 3 ]\n', stderr: '' });
});
