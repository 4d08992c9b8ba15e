import { rules, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { finish } from './activation.js';
import { Conv2d } from './conv2d.js';
import { Depthwise } from './depthwise.js';
import { withBias } from './scale-shift.js';
import { SLIDING_RULES, validateTensors } from './validation.js';
import { imageShape, pair, reach, type Pair, type Sliding } from './window.js';

export interface SlidingOptions {
  bias?: tf.Tensor;
  stride?: number | Pair;
  dilation?: number | Pair;
  /** Zeros added to each side. */
  padding?: number | Pair;
}

export interface Conv2dOptions extends SlidingOptions {
  /** Inputs and outputs are split into this many groups, each convolved alone. */
  groups?: number;
}

const CONV_RULES = { ...SLIDING_RULES, groups: rules.integer({ min: 1 }) };

export const slidingOf = ({ stride = 1, dilation = 1, padding = 0 }: SlidingOptions): Sliding => ({
  stride: pair(stride),
  dilation: pair(dilation),
  padding: pair(padding),
});

/** A large dilation on a small map has outer taps that see only padding, wherever the window is. */
function dropBlindTaps(x: tf.Tensor, filter: tf.Tensor, sliding: Sliding): [tf.Tensor, Sliding] {
  const { dilation, padding } = sliding;
  const blind = [0, 1].map((axis) => {
    const span = reach(filter.shape[axis]!, dilation[axis]) - 1;
    const beyond = span - padding[axis] - x.shape[axis + 1]!;
    const count = Math.floor(
      Math.min(beyond + dilation[axis], padding[axis], span / 2) / dilation[axis],
    );
    return dilation[axis] > 1 ? Math.max(count, 0) : 0;
  });
  if (!blind.some(Boolean)) return [filter, sliding];
  const size = blind.map((count, axis) => filter.shape[axis]! - 2 * count);
  return [
    tf.slice(filter, blind, size),
    {
      stride: sliding.stride,
      dilation: dilation.map((step, axis) => (size[axis] > 1 ? step : 1)) as Pair,
      padding: padding.map((zeros, axis) => zeros - blind[axis] * dilation[axis]) as Pair,
    },
  ];
}

function grouped(
  x: tf.Tensor,
  filter: tf.Tensor,
  groups: number,
  sliding: Sliding,
  bias?: tf.Tensor,
): tf.Tensor {
  const [height, width, inputs, outputs] = filter.shape;
  if (inputs * groups !== x.shape[3] || outputs % groups !== 0) {
    throw new Error(
      `conv2d: ${groups} groups of ${x.shape[3]} channels do not fit a filter of [${filter.shape.join(', ')}].`,
    );
  }
  if (inputs === 1 && outputs === groups) {
    return Depthwise.run(
      { x, filter: tf.reshape(filter, [height, width, groups, 1]), bias },
      sliding,
    )[0];
  }
  const filters = tf.split(filter, groups, 3);
  const parts = tf
    .split(x, groups, 3)
    .map((part, at) => Conv2d.run({ x: part, filter: filters[at] }, sliding)[0]);
  const sum = tf.concat(parts, 3);
  withBias('conv2d', sum.shape, bias);
  return finish(sum, bias, {});
}

/** Convolves [N, H, W, inputs] with a [height, width, inputs / groups, outputs] filter. */
export function conv2d(x: tf.Tensor, whole: tf.Tensor, options: Conv2dOptions = {}): tf.Tensor {
  validateTensors('conv2d', { x, filter: whole });
  validateOptions('conv2d', options, CONV_RULES);
  const { bias, groups = 1 } = options;
  imageShape('conv2d', x);
  return tf.tidy(() => {
    const [filter, sliding] = dropBlindTaps(x, whole, slidingOf(options));
    if (groups === 1) return Conv2d.run({ x, filter, bias }, sliding)[0];
    return grouped(x, filter, groups, sliding, bias);
  });
}
