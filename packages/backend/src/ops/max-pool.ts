import { describeValue, rules, SegError, validateArgument, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { readTap, tapOffsets, writeTap } from './taps.js';
import { PADDING_RULE, SIZE_RULE, validateTensors } from './validation.js';
import { imageShape, pair, slide, type Pair } from './window.js';

export interface PoolAttrs {
  size: Pair;
  stride: Pair;
}

export const MaxPoolGradient = defineOp<{ dy: tf.Tensor; x: tf.Tensor; y: tf.Tensor }, PoolAttrs>({
  name: 'SegMaxPoolGradient',
  shapes: ({ x }) => [x.shape],
  // The stock kernel is wrong on wasm, and gives ties to the last on WebGPU.
  portable({ dy, x, y }, { size, stride }) {
    let unclaimed = dy;
    const shares = tapOffsets(size).map((offset) => {
      const isLargest = tf.equal(readTap(x, offset, y.shape.slice(1, 3), stride), y);
      const claimed = tf.mul(unclaimed, tf.cast(isLargest, 'float32'));
      unclaimed = tf.sub(unclaimed, claimed);
      return writeTap(claimed, offset, x.shape.slice(1, 3), stride);
    });
    return tf.addN(shares);
  },
});

export const MaxPool = defineOp<{ x: tf.Tensor }, PoolAttrs>({
  name: 'SegMaxPool',
  shapes({ x }, { size, stride }) {
    const places = slide('maxPool', x, size, { stride, dilation: [1, 1], padding: [0, 0] });
    return [[x.shape[0], ...places, x.shape[3]]];
  },
  portable: ({ x }, { size, stride }) => tf.maxPool(x as tf.Tensor4D, size, stride, 'valid'),
  gradient: {
    inputs: ['x'],
    outputs: [0],
    of: (dy, { x, outputs: [y] }, attrs) => ({
      x: () => MaxPoolGradient.run({ dy, x, y }, attrs)[0],
    }),
  },
});

const LOWEST_FLOAT = -3.4e38;

export interface PoolOptions {
  /** By default the window's size. */
  stride?: number | Pair;
  padding?: number | Pair;
  /** Keep a last window that reaches past the edge. */
  ceil?: boolean;
}

/** The largest value in each window of [N, H, W, C]. Of equal values, the first gets the gradient. */
export function maxPool(x: tf.Tensor, size: number | Pair, options: PoolOptions = {}): tf.Tensor {
  validateTensors('maxPool', { x });
  validateArgument('maxPool', 'size', size, SIZE_RULE);
  validateOptions('maxPool', options, {
    stride: SIZE_RULE,
    padding: PADDING_RULE,
    ceil: rules.boolean,
  });
  const { stride = size, padding = 0, ceil = false } = options;
  if (pair(padding).some((count, axis) => count >= pair(size)[axis])) {
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      `Invalid padding for maxPool: expected less than size ${describeValue(size)}, got ${describeValue(padding)}.`,
    );
  }
  return tf.tidy(() => {
    const attrs = { size: pair(size), stride: pair(stride) };
    const sides = imageShape('maxPool', x)
      .slice(1, 3)
      .map((side, axis): Pair => {
        const [before, window, step] = [pair(padding)[axis], attrs.size[axis], attrs.stride[axis]];
        if (!ceil) return [before, before];
        // As in PyTorch, the last window starts inside the image.
        const last = Math.min(
          Math.ceil((side + 2 * before - window) / step),
          Math.floor((side + before - 1) / step),
        );
        return [before, Math.max(last * step + window - side - before, 0)];
      });
    const padded = sides.flat().some(Boolean)
      ? tf.pad(x, [[0, 0], ...sides, [0, 0]], LOWEST_FLOAT)
      : x;
    return MaxPool.run({ x: padded }, attrs)[0];
  });
}
