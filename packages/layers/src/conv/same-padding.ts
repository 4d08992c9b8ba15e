import { pair, reach, type Pair } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';

/** A convolution's window along one axis, with the default padding. */
export interface SameWindow {
  /** The effective kernel size, dilation included. */
  extent: number;
  stride: number;
  /** Zeros before the first pixel. It does not depend on the input's size, so tiles align. */
  leadingPadding: number;
}

/**
 * An odd window is centered on the first pixel of its stride, as with PyTorch's
 * `padding = extent // 2`. An even window is centered on the whole stride: PyTorch's
 * `padding = (extent − stride) / 2`, or `padding='same'` at stride 1.
 */
export const getSameWindows = (
  size: number | Pair,
  strides: number | Pair,
  dilation: number | Pair,
): SameWindow[] =>
  pair(strides).map((stride, axis) => {
    const extent = reach(pair(size)[axis], pair(dilation)[axis]);
    const leadingPadding = Math.max(extent % 2 ? extent : extent - stride, 0) >> 1;
    return { extent, stride, leadingPadding };
  });

/** Appends rows and columns of zeros to `x`. */
export const padEnd = (x: tf.Tensor, [rowCount, columnCount]: number[]): tf.Tensor =>
  rowCount > 0 || columnCount > 0
    ? tf.pad(x, [
        [0, 0],
        [0, rowCount],
        [0, columnCount],
        [0, 0],
      ])
    : x;
