import { validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { getInterpolationTaps, toDenseMatrix, transposeTaps } from '../ir/interpolation.js';
import { defineOp } from '../op.js';
import { SIZE_RULE, validateTensors } from './validation.js';
import { imageShape, pair, type Pair } from './window.js';

/** `[from, to]`: how much each source pixel gives to each resized one, along one axis. */
function interpolationMatrix(from: number, to: number): tf.Tensor2D {
  const taps = transposeTaps(getInterpolationTaps(from, to), from);
  return tf.tensor2d(toDenseMatrix(taps, to), [from, to]);
}

/** Multiplies the height of [N, H, W, C] by a [rows, H] matrix, and its width by [columns, W]. */
export function mapRowsAndColumns(x: tf.Tensor, down: tf.Tensor2D, across: tf.Tensor2D): tf.Tensor {
  const [batch, height, width, channels] = x.shape;
  const short = tf.matMul(down, tf.reshape(tf.transpose(x, [1, 0, 2, 3]), [height, -1]));
  const byColumn = tf.transpose(tf.reshape(short, [-1, width, channels]), [1, 0, 2]);
  const small = tf.matMul(across, tf.reshape(byColumn, [width, -1]));
  const shape = [across.shape[0], down.shape[0], batch, channels];
  return tf.transpose(tf.reshape(small, shape), [2, 1, 0, 3]);
}

const resizedShape = (x: { shape: number[] }, size: Pair): number[] => [
  x.shape[0],
  ...size,
  x.shape[3],
];

/** The stock gradient ignores half-pixel centres. `size` is that of the source. */
export const ResizeGradient = defineOp<{ dy: tf.Tensor }, { size: Pair }>({
  name: 'SegResizeGradient',
  shapes: ({ dy }, { size }) => [resizedShape(dy, size)],
  portable: ({ dy }, { size: [height, width] }) =>
    mapRowsAndColumns(
      dy,
      interpolationMatrix(height, dy.shape[1]!),
      interpolationMatrix(width, dy.shape[2]!),
    ),
});

export const Resize = defineOp<{ x: tf.Tensor }, { size: Pair; from: Pair }, never>({
  name: 'SegResize',
  shapes: ({ x }, { size }) => [resizedShape(x, size)],
  portable: ({ x }, { size }) => tf.image.resizeBilinear(x as tf.Tensor4D, size, false, true),
  gradient: {
    of: (dy, _, { from }) => ({ x: () => ResizeGradient.run({ dy }, { size: from })[0] }),
  },
});

/** Bilinear resizing of [N, H, W, C] with half-pixel centres (PyTorch's `align_corners=False`). */
export function resize(x: tf.Tensor, outputSize: number | Pair): tf.Tensor {
  validateTensors('resize', { x });
  validateArgument('resize', 'size', outputSize, SIZE_RULE);
  const size = pair(outputSize);
  const [, height, width] = imageShape('resize', x);
  if (height === size[0] && width === size[1]) return tf.clone(x);
  return Resize.run({ x }, { size, from: [height, width] })[0];
}
