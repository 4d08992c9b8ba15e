import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { readTap, tapOffsets, writeTap } from './taps.js';
import { bothSides, reach, type Sliding } from './window.js';

// The stock gradient kernels assume a dilation of 1, and wasm has none for filters.

/** `shape` is that of the gradient wanted. */
export type ConvGradientAttrs = Sliding & { shape: number[] };

/** `dy` laid out so that an unpadded convolution with the turned filter gives the input's gradient. */
export function spreadForGradient(
  dy: tf.Tensor,
  filter: tf.Tensor,
  attrs: ConvGradientAttrs,
): tf.Tensor {
  const { stride, dilation, padding, shape } = attrs;
  const overhang = [0, 1].map((axis) => reach(filter.shape[axis]!, dilation[axis]) - 1);
  const offset = overhang.map((pixels, axis) => pixels - padding[axis]);
  return writeTap(
    dy,
    offset,
    overhang.map((pixels, axis) => pixels + shape[axis + 1]),
    stride,
  );
}

export const Conv2dInputGradient = defineOp<
  { dy: tf.Tensor; filter: tf.Tensor },
  ConvGradientAttrs
>({
  name: 'SegConv2dInputGradient',
  shapes: (_, { shape }) => [shape],
  portable({ dy, filter }, attrs) {
    const source = spreadForGradient(dy, filter, attrs);
    const turned = tf.transpose(tf.reverse(filter, [0, 1]), [0, 1, 3, 2]);
    return tf.conv2d(
      source as tf.Tensor4D,
      turned as tf.Tensor4D,
      1,
      'valid',
      'NHWC',
      attrs.dilation,
    );
  },
  gradient: 'of the portable form',
});

export const Conv2dFilterGradient = defineOp<{ dy: tf.Tensor; x: tf.Tensor }, ConvGradientAttrs>({
  name: 'SegConv2dFilterGradient',
  shapes: (_, { shape }) => [shape],
  // One plain matmul a tap: wasm runs transposed and batched ones without its fast library.
  portable({ dy, x }, { stride, dilation, padding, shape }) {
    const [, , inputs, outputs] = shape;
    const padded = tf.pad(x, bothSides(padding));
    const gradients = tf.transpose(tf.reshape(dy, [-1, outputs]));
    const taps = tapOffsets(shape, dilation).map((offset) =>
      tf.tidy(() => {
        const seen = readTap(padded, offset, dy.shape.slice(1, 3), stride);
        return tf.transpose(tf.matMul(gradients, tf.reshape(seen, [-1, inputs])));
      }),
    );
    return tf.reshape(tf.concat(taps), shape);
  },
  gradient: 'of the portable form',
});
