import * as tf from '@tensorflow/tfjs-core';
import { reach, type Pair } from './window.js';

// A window op in its portable form works tap by tap: one place in the window, for all windows.

/** Where each tap lies in its window, row by row. */
export const tapOffsets = ([rows, columns]: number[], dilation: Pair = [1, 1]): Pair[] =>
  Array.from({ length: rows * columns }, (_, tap) => [
    Math.floor(tap / columns) * dilation[0],
    (tap % columns) * dilation[1],
  ]);

/** What one tap sees of [N, H, W, C] in each of `places` windows. */
export function readTap(x: tf.Tensor, offset: Pair, places: number[], stride: Pair): tf.Tensor {
  const size = places.map((count, axis) => reach(count, stride[axis]));
  const seen = tf.slice(x, [0, ...offset, 0], [-1, ...size, -1]);
  if (stride[0] === 1 && stride[1] === 1) return seen;
  return tf.stridedSlice(seen, [0, 0, 0, 0], seen.shape, [1, ...stride, 1]);
}

/** The transpose of `readTap`: puts values where that tap saw them, in zeros of this size. */
export const writeTap = (values: tf.Tensor, offset: number[], size: number[], stride: Pair) =>
  padOrCrop(spread(values, stride), offset, size);

/** Pads height and width with zeros; a negative amount crops. */
function padOrCrop(x: tf.Tensor, before: number[], size: number[]): tf.Tensor {
  const padding = [0, 1].map((axis): Pair => {
    const after = size[axis] - before[axis] - x.shape[axis + 1]!;
    return [Math.max(before[axis], 0), Math.max(after, 0)];
  });
  const padded = tf.pad(x, [[0, 0], ...padding, [0, 0]]);
  const start = before.map((amount) => Math.max(-amount, 0));
  return tf.slice(padded, [0, ...start, 0], [-1, ...size, -1]);
}

/** Follows each row and column with `stride - 1` of zeros. */
function spread(x: tf.Tensor, stride: Pair): tf.Tensor {
  if (stride[0] === 1 && stride[1] === 1) return x;
  const [batch, height, width, channels] = x.shape;
  const cells = tf.pad(tf.reshape(x, [batch * height, 1, width, channels]), [
    [0, 0],
    [0, stride[0] - 1],
    [0, 0],
    [0, (stride[1] - 1) * channels],
  ]);
  return tf.reshape(cells, [batch, height * stride[0], width * stride[1], channels]);
}
