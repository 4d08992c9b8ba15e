import * as tf from '@tensorflow/tfjs-core';
import { parseStridedSlice } from '../ir/kernel-attrs.js';
import { AddRows } from '../ops/take-rows.js';
import { defineGradient, type Gradient } from './gradient.js';

const { parseAxisParam, sizeFromShape } = tf.util;

/** Moves index i along `axis` to index start + i · stride of `size` zeros. `stride` is positive. */
function scatterStrided(x: tf.Tensor, axis: number, start: number, stride: number, size: number) {
  const count = x.shape[axis];
  if (count === size) return x;
  const innerSize = sizeFromShape(x.shape.slice(axis + 1));
  const extent = (count - 1) * stride + 1;
  const padColumns = (rows: tf.Tensor, low: number, high: number) =>
    tf.pad(rows, [
      [0, 0],
      [low * innerSize, high * innerSize],
    ]);
  const spaced = padColumns(tf.reshape(x, [-1, innerSize]), 0, stride - 1);
  const rows = tf.slice(tf.reshape(spaced, [-1, count * stride * innerSize]), 0, [
    -1,
    extent * innerSize,
  ]);
  return tf.reshape(padColumns(rows, start, size - start - extent), x.shape.with(axis, size));
}

function computeStridedSliceGradient(dy: tf.Tensor, shape: number[], attrs: tf.StridedSliceAttrs) {
  if (dy.size === 0) return tf.zeros(shape);
  const { begin, end, strides } = parseStridedSlice(shape, attrs);
  const counts = strides.map((stride, axis) => Math.ceil((end[axis] - begin[axis]) / stride));
  return strides.reduce(
    (dx, stride, axis) => {
      const start = Math.min(begin[axis], begin[axis] + (counts[axis] - 1) * stride);
      const ascending = stride < 0 ? tf.reverse(dx, axis) : dx;
      return scatterStrided(ascending, axis, start, Math.abs(stride), shape[axis]);
    },
    tf.reshape(dy, counts),
  );
}

function computeGatherGradient(
  dy: tf.Tensor,
  [x, indices]: tf.Tensor[],
  { axis: signedAxis = 0, batchDims = 0 }: tf.GatherV2Attrs,
) {
  if (dy.size === 0) return tf.zeros(x.shape);
  const [axis] = parseAxisParam(signedAxis, x.shape);
  const [batchCount, outerSize, innerSize] = [
    x.shape.slice(0, batchDims),
    x.shape.slice(batchDims, axis),
    x.shape.slice(axis + 1),
  ].map(sizeFromShape);
  const rowCount = batchCount * x.shape[axis];
  const swapAxes = (values: tf.Tensor, shape: number[]) =>
    outerSize === 1 ? values : tf.transpose(tf.reshape(values, shape), [0, 2, 1, 3]);
  const starts = tf.reshape(tf.range(0, rowCount, x.shape[axis], 'int32'), [-1, 1]);
  const inputs = {
    values: tf.reshape(swapAxes(dy, [batchCount, outerSize, -1, innerSize]), [indices.size, -1]),
    indices: tf.reshape(tf.add(starts, tf.reshape(indices, [batchCount, -1])), [-1]),
  };
  const [sums] = AddRows.run(inputs, { rows: rowCount });
  return tf.reshape(swapAxes(sums, [batchCount, -1, outerSize, innerSize]), x.shape);
}

/** The gradients of kernels that move values without computing on them. */
export const ARRAY_GRADIENTS: Record<string, Gradient> = {
  [tf.StridedSlice]: defineGradient<tf.StridedSliceAttrs>(['x'], (dy, [x], attrs) => ({
    x: () => computeStridedSliceGradient(dy, x.shape, attrs),
  })),
  // The built-in one throws for `batchDims` above 1, and needs a kernel that wasm lacks.
  [tf.GatherV2]: defineGradient<tf.GatherV2Attrs>(['x', 'indices'], (dy, saved, attrs) => ({
    x: () => computeGatherGradient(dy, saved, attrs),
    indices: () => tf.zeros(saved[1].shape),
  })),
  // The built-in one runs a slice for each copy, and rejects ranks above 4.
  [tf.Tile]: defineGradient<tf.TileAttrs>(['x'], (dy, [x], { reps }) => ({
    x() {
      const sums = reps.reduce((dx, count, axis) => {
        const outerSize = sizeFromShape(x.shape.slice(0, axis));
        return count === 1 ? dx : tf.sum(tf.reshape(dx, [outerSize, count, -1]), 1);
      }, dy);
      return tf.reshape(sums, x.shape);
    },
  })),
  // With one output, `dy` is not an array, which the built-in ones reject.
  [tf.SplitV]: defineGradient<tf.SplitVAttrs>([], (dy, _, { axis }) => ({
    x: () => tf.concat([dy].flat(), axis),
  })),
  [tf.Unpack]: defineGradient<tf.UnpackAttrs>(['value'], (dy, [value], { axis }) => ({
    value: () => tf.stack([dy].flat(), parseAxisParam(axis, value.shape)[0]),
  })),
};
