import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../../op.js';
import type { Fused } from '../activation.js';
import type { Conv2dInputs } from '../conv2d.js';
import { ScaleShift } from '../scale-shift.js';
import { matrices } from './matrices.js';
import { piecesOf, tiler, type Tiling } from './pieces.js';

// A 3×3 convolution that keeps its size, in a quarter of the multiplications. A pass puts these in.

const transformed = (matrix: tf.Tensor, values: tf.Tensor, rest: number[]): tf.Tensor =>
  tf.reshape(tf.matMul(matrix, tf.reshape(values, [matrix.shape[1]!, -1])), [
    matrix.shape[0],
    ...rest,
  ]);

export const WinogradConv2d = defineOp<Conv2dInputs, Tiling & Fused>({
  name: 'SegWinogradConv2d',
  shapes: ({ x, filter }) => [x.shape.with(3, filter.shape[3])],
  portable({ x, filter, bias }, attrs) {
    const { windows, outputs, taps } = matrices(attrs.tile);
    const { cut, join } = tiler(x.shape, attrs);
    const back = tf.transpose(outputs);
    const weights = transformed(taps, filter, filter.shape.slice(2));
    const parts = piecesOf(x.shape, filter.shape, attrs).map((piece) => {
      const products = tf.matMul(
        transformed(windows, cut(x, piece, 1), [-1, x.shape[3]!]),
        weights,
      );
      const sum = join(transformed(back, products, [-1]), piece);
      const { activation } = attrs;
      if (!bias) return activation ? tf.relu(sum) : sum;
      const map = tf.reshape(sum, [1, -1, ...x.shape.slice(2, 3), bias.size]);
      const [y] = ScaleShift.run(
        { x: map, scale: tf.ones(bias.shape), shift: bias },
        { activation },
      );
      return tf.reshape(y, sum.shape);
    });
    return tf.reshape(tf.concat(parts), x.shape.with(3, -1));
  },
});

/** Gives the gradients of x and of the filter, which share the transform of dy. */
export const WinogradGradients = defineOp<Record<'dy' | 'x' | 'filter', tf.Tensor>, Tiling>({
  name: 'SegWinogradGradients',
  shapes: ({ x, filter }) => [x.shape, filter.shape],
  portable({ dy, x, filter }, tiling) {
    const { windows, outputs, turnedTaps } = matrices(tiling.tile);
    const { cut, join } = tiler(x.shape, tiling);
    const back = tf.transpose(outputs);
    const weights = transformed(turnedTaps, filter, filter.shape.slice(2));
    let dWeights: tf.Tensor | undefined;
    const parts = piecesOf(x.shape, filter.shape, tiling).map((piece) => {
      const seen = transformed(windows, cut(dy, piece, 1), [-1, dy.shape[3]!]);
      const part = tf.matMul(transformed(outputs, cut(x, piece, 0), [-1, x.shape[3]!]), seen, true);
      dWeights = dWeights ? tf.add(dWeights, part) : part;
      return join(transformed(back, tf.matMul(seen, weights, false, true), [-1]), piece);
    });
    const dFilter = transformed(tf.transpose(turnedTaps), dWeights!, [-1]);
    return [tf.reshape(tf.concat(parts), x.shape), tf.reshape(dFilter, filter.shape)];
  },
});
