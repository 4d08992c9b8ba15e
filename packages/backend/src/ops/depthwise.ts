import * as tf from '@tensorflow/tfjs-core';
import { defineOp, type Specs } from '../op.js';
import { finish, type Fused } from './activation.js';
import type { Conv2dInputs } from './conv2d.js';
import { spreadForGradient, type ConvGradientAttrs } from './conv2d-gradients.js';
import { sumPerChannel, withBias } from './scale-shift.js';
import { readTap, tapOffsets } from './taps.js';
import { bothSides, slide, type Sliding } from './window.js';

// Filters are [height, width, channels, 1] here. wasm has no depthwise gradients at all.

function outputShape({ x, filter, bias }: Specs<Conv2dInputs>, sliding: Sliding): number[] {
  const size = slide('conv2d', x, [filter.shape[0], filter.shape[1]], sliding);
  return withBias('conv2d', [x.shape[0], ...size, x.shape[3]], bias);
}

export const DepthwiseInputGradient = defineOp<
  { dy: tf.Tensor; filter: tf.Tensor },
  ConvGradientAttrs
>({
  name: 'SegDepthwiseInputGradient',
  shapes: (_, { shape }) => [shape],
  portable: ({ dy, filter }, attrs): tf.Tensor[] =>
    Depthwise.run(
      { x: spreadForGradient(dy, filter, attrs), filter: tf.reverse(filter, [0, 1]) },
      { stride: [1, 1], dilation: attrs.dilation, padding: [0, 0] },
    ),
  gradient: 'of the portable form',
});

export const DepthwiseFilterGradient = defineOp<{ dy: tf.Tensor; x: tf.Tensor }, ConvGradientAttrs>(
  {
    name: 'SegDepthwiseFilterGradient',
    shapes: (_, { shape }) => [shape],
    portable({ dy, x }, { stride, dilation, padding, shape }) {
      const padded = tf.pad(x, bothSides(padding));
      const taps = tapOffsets(shape, dilation).map((offset) =>
        tf.tidy(() =>
          sumPerChannel(tf.mul(readTap(padded, offset, dy.shape.slice(1, 3), stride), dy)),
        ),
      );
      return tf.reshape(tf.concat(taps), shape);
    },
  },
);

export const Depthwise = defineOp<Conv2dInputs, Sliding & Fused, 'x' | 'filter'>({
  name: 'SegDepthwise',
  shapes: (inputs, sliding) => [outputShape(inputs, sliding)],
  flops: (inputs, sliding) =>
    2 *
    tf.util.sizeFromShape([...outputShape(inputs, sliding), ...inputs.filter.shape.slice(0, 2)]),
  portable({ x, filter, bias }, sliding) {
    const { stride, dilation, padding } = sliding;
    const padded = padding.some(Boolean) ? tf.pad(x, bothSides(padding)) : x;
    if (dilation.every((step) => step === 1) && stride[0] === stride[1]) {
      const sum = tf.depthwiseConv2d(padded as tf.Tensor4D, filter as tf.Tensor4D, stride, 'valid');
      return finish(sum, bias, sliding);
    }
    // TensorFlow 2.9 ignores the dilation, and every version refuses unequal strides.
    const places = outputShape({ x, filter }, sliding).slice(1, 3);
    const weights = tf.unstack(tf.reshape(filter, [-1, x.shape[3]!]));
    const sum = tf.addN(
      tapOffsets(filter.shape, dilation).map((offset, tap) =>
        tf.mul(readTap(padded, offset, places, stride), weights[tap]),
      ),
    );
    return finish(sum, bias, sliding);
  },
  gradient: {
    inputs: ['x', 'filter'],
    of: (dy, { x, filter }, sliding) => ({
      x: () => DepthwiseInputGradient.run({ dy, filter }, { ...sliding, shape: x.shape })[0],
      filter: () => DepthwiseFilterGradient.run({ dy, x }, { ...sliding, shape: filter.shape })[0],
      bias: () => sumPerChannel(dy),
    }),
  },
});
