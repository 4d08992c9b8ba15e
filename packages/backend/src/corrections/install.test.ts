import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as tf from '@tensorflow/tfjs';
import { expect, onTestFinished, test } from 'vitest';
import { expectClose, seeded } from '../../../../scripts/testing/oracle.js';

test("importing TensorFlow.js's gradients after @seg/backend keeps the corrected ones", async () => {
  const program = `
    await import('@seg/backend');
    const tf = await import('@tensorflow/tfjs');
    const cumsum = tf.grad((x) => tf.cumsum(x, 0))(tf.ones([2, 2]));
    const mirrorPad = tf.grad((x) => tf.mirrorPad(x, [[1, 1]], 'reflect'))(tf.ones([4]));
    console.log(JSON.stringify([cumsum.arraySync(), mirrorPad.arraySync()]));`;
  const args = ['--input-type=module', '--eval', program];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout.trim()).toBe('[[[2,2],[1,1]],[1,2,2,1]]');
});

test("a user's own gradient replaces a corrected one", () => {
  const corrected = tf.getGradient('Abs');
  onTestFinished(() => tf.registerGradient(corrected));
  tf.registerGradient({ kernelName: 'Abs', gradFunc: (dy) => ({ x: () => tf.mul(dy, 7) }) });
  expect(tf.grad(tf.abs)(tf.scalar(-1)).arraySync()).toBe(7);
});

test('the gradient of tf.conv2d has a gradient', async () => {
  const [x, direction] = [0, 1].map((seed) => seeded(seed, [1, 4, 4, 2]));
  const convolve = (input, filter) => tf.conv2d(input, filter, 2, 'same');
  const filter = seeded(2, [3, 3, 2, 2]);
  // The convolution is linear in x, so its derivative along `direction` is its value there.
  const differentiate = (weights) =>
    tf.mul(tf.grad((input) => convolve(input, weights))(x), direction);
  await expectClose(
    tf.grad(differentiate)(filter),
    tf.grad((weights) => convolve(direction, weights))(filter),
  );
});
