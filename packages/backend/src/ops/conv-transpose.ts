import { validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp, type Specs } from '../op.js';
import { finish, type Fused } from './activation.js';
import { Conv2dFilterGradient, Conv2dInputGradient } from './conv2d-gradients.js';
import { Conv2d, type Conv2dInputs } from './conv2d.js';
import { slidingOf, type SlidingOptions } from './convolution.js';
import { sumPerChannel, withBias } from './scale-shift.js';
import { SLIDING_RULES, validateTensors } from './validation.js';
import { imageShape, reach, type Sliding } from './window.js';

function outputShape(
  { x, filter, bias }: Specs<Conv2dInputs>,
  { stride, dilation, padding }: Sliding,
): number[] {
  const [batch, height, width, channels] = imageShape('convTranspose2d', x);
  if (filter.shape.length !== 4 || filter.shape[3] !== channels) {
    throw new Error(
      `convTranspose2d: an input of ${channels} channels needs a [height, width, outputs, ${channels}] ` +
        `filter, got [${filter.shape.join(', ')}].`,
    );
  }
  const size = [height, width].map(
    (side, axis) =>
      (side - 1) * stride[axis] + reach(filter.shape[axis], dilation[axis]) - 2 * padding[axis],
  );
  return withBias('convTranspose2d', [batch, ...size, filter.shape[2]], bias);
}

/** Where the filters do not overlap: a 1×1 to all of a pixel's outputs, which are then laid side by side. */
function shuffled({ x, filter, bias }: Conv2dInputs, { activation }: Fused): tf.Tensor {
  const [[batch, height, width, inputs], [rows, columns, outputs]] = [x.shape, filter.shape];
  const wide = {
    filter: tf.reshape(tf.transpose(tf.reshape(filter, [-1, inputs])), [1, 1, inputs, -1]),
    bias: bias && tf.tile(bias, [rows * columns]),
  };
  const [y] = Conv2d.run({ x, ...wide }, { ...slidingOf({}), activation });
  const lines = tf.transpose(tf.reshape(y, [batch * height, width, rows, -1]), [0, 2, 1, 3]);
  return tf.reshape(lines, [batch, height * rows, width * columns, outputs]);
}

/** Whether a filter's windows cover the larger map exactly once. */
export const isTiling = (filter: number[], { stride, dilation, padding }: Sliding): boolean =>
  stride.every((step, axis) => step === filter[axis] && dilation[axis] === 1 && !padding[axis]);

/** A convolution with its forward pass and its input's gradient swapped. */
export const ConvTranspose2d = defineOp<Conv2dInputs, Sliding & Fused, 'x' | 'filter'>({
  name: 'SegConvTranspose2d',
  shapes: (inputs, sliding) => [outputShape(inputs, sliding)],
  flops: ({ x, filter }) => 2 * tf.util.sizeFromShape([...x.shape, ...filter.shape.slice(0, 3)]),
  portable({ x, filter, bias }, attrs) {
    if (bias && isTiling(filter.shape, attrs)) return shuffled({ x, filter, bias }, attrs);
    const shape = outputShape({ x, filter }, attrs);
    return finish(Conv2dInputGradient.run({ dy: x, filter }, { ...attrs, shape })[0], bias, attrs);
  },
  gradient: {
    inputs: ['x', 'filter'],
    of: (dy, { x, filter }, sliding) => ({
      bias: () => sumPerChannel(dy),
      x: () => Conv2d.run({ x: dy, filter }, sliding)[0],
      filter: () =>
        Conv2dFilterGradient.run({ dy: x, x: dy }, { ...sliding, shape: filter.shape })[0],
    }),
  },
});

/** Spreads each pixel of [N, H, W, inputs] by a [height, width, outputs, inputs] filter. */
export function convTranspose2d(
  x: tf.Tensor,
  filter: tf.Tensor,
  options: SlidingOptions = {},
): tf.Tensor {
  validateTensors('convTranspose2d', { x, filter });
  validateOptions('convTranspose2d', options, SLIDING_RULES);
  return ConvTranspose2d.run({ x, filter, bias: options.bias }, slidingOf(options))[0];
}
