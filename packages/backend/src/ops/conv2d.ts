import * as tf from '@tensorflow/tfjs-core';
import { defineOp, type Specs } from '../op.js';
import type { Fused } from './activation.js';
import { Conv2dFilterGradient, Conv2dInputGradient } from './conv2d-gradients.js';
import { sumPerChannel, withBias } from './scale-shift.js';
import { bothSides, slide, type Sliding } from './window.js';

export interface Conv2dInputs {
  x: tf.Tensor;
  filter: tf.Tensor;
  bias?: tf.Tensor;
}

function outputShape({ x, filter, bias }: Specs<Conv2dInputs>, sliding: Sliding): number[] {
  const [height, width, inputs, outputs] = filter.shape;
  const size = slide('conv2d', x, [height, width], sliding);
  if (filter.shape.length !== 4 || inputs !== x.shape[3]) {
    throw new Error(
      `conv2d: an input of ${x.shape[3]} channels needs a [height, width, ${x.shape[3]}, outputs] ` +
        `filter, got [${filter.shape.join(', ')}].`,
    );
  }
  return withBias('conv2d', [x.shape[0], ...size, outputs], bias);
}

export const Conv2d = defineOp<Conv2dInputs, Sliding & Fused, 'x' | 'filter'>({
  name: 'SegConv2d',
  shapes: (inputs, sliding) => [outputShape(inputs, sliding)],
  flops: (inputs, sliding) =>
    2 *
    tf.util.sizeFromShape([...outputShape(inputs, sliding), ...inputs.filter.shape.slice(0, 3)]),
  portable({ x, filter, bias }, { stride, dilation, padding, activation }) {
    // The kernel is called directly because `tf.conv2d` refuses a stride beside a dilation.
    return tf.engine().runKernel<tf.Tensor>(
      tf.FusedConv2D,
      { x, filter, ...(bias && { bias }) },
      {
        strides: stride,
        dilations: dilation,
        pad: bothSides(padding),
        dataFormat: 'NHWC',
        activation: activation ?? 'linear',
      },
    );
  },
  gradient: {
    inputs: ['x', 'filter'],
    of: (dy, { x, filter }, sliding) => ({
      x: () => Conv2dInputGradient.run({ dy, filter }, { ...sliding, shape: x.shape })[0],
      filter: () => Conv2dFilterGradient.run({ dy, x }, { ...sliding, shape: filter.shape })[0],
      bias: () => sumPerChannel(dy),
    }),
  },
});
