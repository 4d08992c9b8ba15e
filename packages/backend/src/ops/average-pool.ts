import { validateArgument, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { conv2d } from './convolution.js';
import type { PoolOptions } from './max-pool.js';
import { mapRowsAndColumns } from './resize.js';
import { PADDING_RULE, SIZE_RULE, validateTensors } from './validation.js';
import { imageShape, pair, type Pair } from './window.js';

/**
 * The mean of each window of [N, H, W, C], with padding counted as zeros. It is a depthwise
 * convolution, because the stock op and its gradient disagree on whether padding counts.
 */
export function avgPool(
  x: tf.Tensor,
  size: number | Pair,
  options: Omit<PoolOptions, 'ceil'> = {},
): tf.Tensor {
  validateTensors('avgPool', { x });
  validateArgument('avgPool', 'size', size, SIZE_RULE);
  validateOptions('avgPool', options, { stride: SIZE_RULE, padding: PADDING_RULE });
  const { stride = size, padding } = options;
  const [rows, columns] = pair(size);
  const groups = imageShape('avgPool', x)[3];
  return tf.tidy(() =>
    conv2d(x, tf.fill([rows, columns, 1, groups], 1 / (rows * columns)), {
      stride,
      padding,
      groups,
    }),
  );
}

/** `[to, from]`: cell i is the mean of pixels ⌊i·from/to⌋ up to ⌈(i + 1)·from/to⌉. */
function cellMatrix(to: number, from: number): tf.Tensor2D {
  const weights = new Float32Array(to * from);
  for (let cell = 0; cell < to; cell++) {
    const [start, end] = [Math.floor((cell * from) / to), Math.ceil(((cell + 1) * from) / to)];
    weights.fill(1 / (end - start), cell * from + start, cell * from + end);
  }
  return tf.tensor2d(weights, [to, from]);
}

/** Averages [N, H, W, C] down to a grid of this size, whatever H and W are. */
export function adaptiveAvgPool(x: tf.Tensor, size: number | Pair): tf.Tensor {
  validateTensors('adaptiveAvgPool', { x });
  validateArgument('adaptiveAvgPool', 'size', size, SIZE_RULE);
  const [, height, width] = imageShape('adaptiveAvgPool', x);
  const [rows, columns] = pair(size);
  if (rows === height && columns === width) return tf.clone(x);
  return tf.tidy(() => mapRowsAndColumns(x, cellMatrix(rows, height), cellMatrix(columns, width)));
}

/** [N, H, W, C] to [N, 1, 1, C]. */
export function globalMean(x: tf.Tensor): tf.Tensor {
  validateTensors('globalMean', { x });
  imageShape('globalMean', x);
  return tf.mean(x, [1, 2], true);
}
