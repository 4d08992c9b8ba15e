import {
  compile,
  conv2d,
  findOp,
  inferenceGraph,
  recompute,
  trace,
  useWinograd,
} from '@seg/backend';
import { batchNorm, relu, silu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose, seeded } from '../../../../scripts/testing/oracle.js';

const kernelsOf = ({ nodes }) => nodes.map(({ kernel }) => kernel);

async function expectLikeDirect(shape, outputs, tiling) {
  const { dilation } = tiling;
  const [x, filter, bias, dy] = [
    shape,
    [3, 3, shape[3], outputs],
    [outputs],
    shape.with(3, outputs),
  ].map((sides, at) => seeded(at, sides));
  const direct = (map, weights) => conv2d(map, weights, { dilation, padding: dilation });
  const run = (name, inputs, attrs) => tf.tidy(() => findOp(name).run(inputs, attrs));
  const [y] = run('SegWinogradConv2d', { x, filter, bias }, { ...tiling, activation: 'relu' });
  await expectClose(y, tf.relu(tf.add(direct(x, filter), bias)), 2e-5);
  const expected = tf.grads(direct)([x, filter], dy);
  for (const [at, found] of run('SegWinogradGradients', { x, filter, dy }, tiling).entries())
    await expectClose(found, expected[at], 5e-5);
}

test("Winograd's form and its gradients equal the direct ones, at any size and dilation", async () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const tilings = fc.record({ tile: fc.constantFrom(2, 4), dilation: upTo(3) });
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(upTo(3), upTo(13), upTo(13), upTo(5)),
      upTo(5),
      tilings,
      expectLikeDirect,
    ),
    { numRuns: 40 },
  );
});

test.for([
  ['bands of each image', [2, 203, 150, 64], 2],
  ['groups of images', [5, 90, 70, 64], 1],
])('so they do when the map goes in %s', async ([, shape, dilation]) => {
  await expectLikeDirect(shape, 3, { tile: 4, dilation });
});

test('the pass takes it for wide 3×3 convolutions that keep their size, and for no others', async () => {
  async function kernelFor(channels, options) {
    const filter = seeded(0, [3, 3, channels, channels]);
    const graph = await inferenceGraph(
      (x) => [conv2d(x, filter, options)],
      [{ shape: [1, 64, 64, channels], dtype: 'float32' }],
    );
    return kernelsOf(useWinograd(graph));
  }
  expect(await kernelFor(128, { padding: 1 })).toEqual(['SegWinogradConv2d']);
  for (const [channels, options] of [
    [8, { padding: 1 }],
    [128, {}],
    [128, { padding: 1, stride: 2 }],
    [128, { padding: [1, 2], dilation: [1, 2] }],
  ])
    expect(await kernelFor(channels, options)).toEqual(['SegConv2d']);
});

function smallNetwork() {
  const filters = [1, 2, 3].map((seed) =>
    tf.variable(seeded(seed, [3, 3, 64, 64], { spread: 0.05 })),
  );
  const statistic = (value) => tf.variable(tf.fill([64], value), false);
  const norms = [4, 5].map((seed) => ({
    scale: seeded(seed, [64]),
    shift: seeded(9, [64]),
    mean: statistic(0),
    variance: statistic(1),
  }));
  const convolve = (x, at) => conv2d(x, filters[at], { padding: 1 });
  return (x) => {
    const { value, grads } = tf.variableGrads(() => {
      const first = silu(batchNorm(convolve(x, 0), norms[0], { training: true }));
      // `first` has two readers, so a sum comes between its convolution's two gradients.
      const second = relu(
        batchNorm(tf.add(convolve(first, 1), first), norms[1], { training: true }),
      );
      return tf.mean(tf.square(convolve(second, 2)));
    }, filters);
    return [value, ...Object.values(grads)];
  };
}

test('a training step shares the gradients of each convolution, and makes its activations again', async () => {
  const step = smallNetwork();
  const x = seeded(0, [2, 48, 48, 64]);
  const kernels = kernelsOf(recompute(useWinograd(trace(step, [x]))));
  const count = (name) => kernels.filter((kernel) => kernel === name).length;
  expect(['SegWinogradGradients', 'SegRenormalise', 'SegSilu', 'SegRelu'].map(count)).toEqual([
    2, 2, 2, 2,
  ]);
  const [found, expected] = [await compile(step)(x), step(x)];
  for (const at of expected.keys()) await expectClose(found[at], expected[at], 2e-3);
});
