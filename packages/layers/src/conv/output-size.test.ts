import { trace } from '@seg/backend';
import * as layers from '@seg/layers';
import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const pairUpTo = (max) => fc.tuple(fc.integer({ min: 1, max }), fc.integer({ min: 1, max }));
const windows = fc.record({ size: pairUpTo(6), stride: pairUpTo(5), dilation: pairUpTo(4) });

function getOutputSize(layer, size) {
  const input = { shape: [1, ...size, 2], dtype: 'float32' };
  const { outputs } = trace((x) => [layer.forward(x, layers.INFERENCE)], [input]);
  layer.dispose();
  return outputs[0].shape.slice(1, 3);
}

const divide = (length, stride) => Math.ceil(length / stride);

test.for([
  ['Conv2d', divide],
  ['ConvBlock', divide],
  ['DeformableConv2d', divide],
  ['SeparableBlock', divide],
  ['SeparableConv2d', divide],
  ['ConvTranspose2d', (length, stride) => length * stride, { padding: 'same' }],
])('the output size of %s depends only on its stride', ([name, getExpectedLength, padding]) => {
  fc.assert(
    fc.property(windows, pairUpTo(33), (options, size) => {
      expect(getOutputSize(new layers[name](2, 2, { ...options, ...padding }), size)).toEqual(
        size.map((length, axis) => getExpectedLength(length, options.stride[axis])),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('explicit padding is symmetric, as in PyTorch', () => {
  const { Conv2d, ConvTranspose2d } = layers;
  const getShape = (layer) => layer.forward(tf.ones([1, 32, 32, 1])).shape[1];
  expect(getShape(new Conv2d(1, 1, { size: 4, stride: 4 }))).toBe(8);
  expect(getShape(new Conv2d(1, 1, { size: 4, stride: 4, padding: 2 }))).toBe(9);
  expect(getShape(new Conv2d(1, 1, { size: 4, padding: 'valid' }))).toBe(29);
  expect(getShape(new ConvTranspose2d(1, 1, { size: 4 }))).toBe(66);
});
