import { compile } from '@seg/backend';
import * as layers from '@seg/layers';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { expectClose, seeded } from '../../../../scripts/testing/oracle.js';

const { Conv2d, ConvBlock, ConvTranspose2d, DeformableConv2d, INFERENCE } = layers;

/** The options, and PyTorch's padding before the first pixel. */
const CASES = [
  [{ size: 4, stride: 4, dilation: 1 }, 0],
  [{ size: 4, stride: 2, dilation: 1 }, 1],
  [{ size: 4, stride: 1, dilation: 1 }, 1],
  [{ size: 2, stride: 1, dilation: 2 }, 1],
  [{ size: 2, stride: 1, dilation: 3 }, 1],
  [{ size: 3, stride: 2, dilation: 1 }, 1],
  [{ size: 2, stride: 3, dilation: 1 }, 0],
];
const [HEIGHT, WIDTH] = [8, 5];

/** Calls `visit` with the output, input and filter index of each product of a convolution. */
function forEachProduct({ size, stride, dilation }, padding, [height, width], visit) {
  const outputWidth = Math.ceil(width / stride);
  for (let output = 0; output < Math.ceil(height / stride) * outputWidth; output++) {
    for (let tap = 0; tap < size * size; tap++) {
      const row =
        Math.floor(output / outputWidth) * stride + Math.floor(tap / size) * dilation - padding;
      const column = (output % outputWidth) * stride + (tap % size) * dilation - padding;
      if (row >= 0 && row < height && column >= 0 && column < width)
        visit(output, row * width + column, tap);
    }
  }
}

async function runCompiled(forward, x) {
  const compiled = compile(forward);
  return compiled(x).finally(compiled.dispose);
}

test.for(CASES)('convolutions with %j equal the direct sum', async ([options, padding]) => {
  const x = seeded(0, [1, HEIGHT, WIDTH, 1]);
  const deformable = new DeformableConv2d(1, 1, options);
  const { conv } = deformable;
  const [pixels, filter, [bias]] = await Promise.all(
    [x, conv.weight, conv.bias].map((t) => t.data()),
  );
  const shape = [1, ...[HEIGHT, WIDTH].map((length) => Math.ceil(length / options.stride)), 1];
  const expected = Array(shape[1] * shape[2]).fill(bias);
  forEachProduct(options, padding, [HEIGHT, WIDTH], (output, input, tap) => {
    expected[output] += pixels[input] * filter[tap];
  });
  for (const y of await runCompiled(
    (input) => [conv.forward(input), deformable.forward(input)],
    x,
  )) {
    expect(y.shape).toEqual(shape);
    await expectClose(await y.data(), expected, 1e-4);
  }
});

test.for(CASES)(
  'ConvTranspose2d with %j is the transpose of Conv2d',
  async ([options, padding]) => {
    const x = seeded(0, [1, 3, 2, 1]);
    const layer = new ConvTranspose2d(1, 1, { ...options, padding: 'same' });
    const [pixels, filter, [bias]] = await Promise.all(
      [x, layer.weight, layer.bias].map((t) => t.data()),
    );
    const size = [3 * options.stride, 2 * options.stride];
    const expected = Array(size[0] * size[1]).fill(bias);
    forEachProduct(options, padding, size, (input, output, tap) => {
      expected[output] += pixels[input] * filter[tap];
    });
    const y = await runCompiled((input) => layer.forward(input), x);
    expect(y.shape).toEqual([1, ...size, 1]);
    await expectClose(await y.data(), expected, 1e-4);
  },
);

test('the gradient of an even kernel counts each product once', async () => {
  const [options, padding] = CASES[2];
  const conv = new Conv2d(1, 1, options);
  const filter = await conv.weight.data();
  const expected = Array(HEIGHT * WIDTH).fill(0);
  forEachProduct(
    options,
    padding,
    [HEIGHT, WIDTH],
    (_, input, tap) => (expected[input] += filter[tap]),
  );
  const gradient = tf.grad((x) => tf.sum(conv.forward(x)));
  const actual = await runCompiled(gradient, tf.ones([1, HEIGHT, WIDTH, 1]));
  await expectClose(await actual.data(), expected, 1e-4);
});

test('gelu is x · Φ(x), with the gradient Φ(x) + x · φ(x)', async () => {
  const block = new ConvBlock(1, 1, { size: 1, activation: 'gelu' });
  block.conv.weight.assign(tf.ones([1, 1, 1, 1]));
  const forward = (x) => block.forward(x, INFERENCE);
  const [y, gradient] = await runCompiled(
    (x) => [forward(x), tf.grad((input) => tf.sum(forward(input)))(x)],
    tf.tensor([-1, 0, 1, 2], [1, 2, 2, 1]),
  );
  await expectClose(await y.data(), [-0.158655, 0, 0.841345, 1.9545], 1e-4);
  await expectClose(await gradient.data(), [-0.083315, 0.5, 1.083315, 1.085232], 1e-4);
});
