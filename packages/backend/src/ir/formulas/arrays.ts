import * as tf from '@tensorflow/tfjs-core';
import { AddRows } from '../../ops/take-rows.js';
import { parseStridedSlice } from '../kernel-attrs.js';
import type { Formula } from './formula.js';

const { sizeFromShape } = tf.util;
const toInt32 = (values: number[]) => tf.tensor1d(values, 'int32');

/** Turns index tuples [..., k] into row numbers of `shape` with its first k axes flattened. */
function flattenIndices(indices: tf.Tensor, shape: number[]) {
  const depth = indices.rank > 1 ? indices.shape.at(-1)! : 1;
  const strides = shape
    .slice(0, depth)
    .map((_, axis) => sizeFromShape(shape.slice(axis + 1, depth)));
  return {
    rows: tf.sum(tf.mul(tf.reshape(indices, [-1, depth]), toInt32(strides)), 1),
    rowCount: sizeFromShape(shape.slice(0, depth)),
  };
}

function scatterAdd(updates: tf.Tensor, rows: tf.Tensor, rowCount: number, shape: number[]) {
  const values = tf.reshape(tf.cast(updates, 'float32'), [rows.size, -1]);
  const [sums] = AddRows.run({ values, indices: tf.reshape(rows, [-1]) }, { rows: rowCount });
  return tf.cast(tf.reshape(sums, shape), updates.dtype);
}

/** A segment id outside the output goes to an extra row, which is dropped. */
const sumSegments: Formula = ({ x, segmentIds }, _, { shape }) => {
  const [zero, count] = [0, shape[0]].map((value) => tf.scalar(value, 'int32'));
  const rows = tf.where(tf.less(segmentIds, zero), count, tf.minimum(segmentIds, count));
  return tf.slice(scatterAdd(x, rows, shape[0] + 1, shape.with(0, shape[0] + 1)), 0, shape);
};

const split: Formula = ({ x }, attrs: tf.SplitVAttrs, _, outputs) => {
  const [axis] = tf.util.parseAxisParam(attrs.axis, x.shape);
  let end = 0;
  return outputs.map(({ shape }) => {
    end += shape[axis];
    return tf.slice(x, shape.map(() => 0).with(axis, end - shape[axis]), shape);
  });
};

/** A strided slice that goes backward, or that adds or drops axes. */
const stridedSlice: Formula = ({ x }, attrs: tf.StridedSliceAttrs, { shape }) => {
  const { begin, end, strides } = parseStridedSlice(x.shape, attrs);
  const reversedAxes = [...strides.keys()].filter((axis) => strides[axis] < 0);
  const [start, stop] = [begin, end].map((indices) =>
    indices.map((index, axis) => (strides[axis] < 0 ? x.shape[axis] - 1 - index : index)),
  );
  const source = reversedAxes.length ? tf.reverse(x, reversedAxes) : x;
  return tf.reshape(tf.stridedSlice(source, start, stop, strides.map(Math.abs)), shape);
};

/** Broadcasts a new axis in front of each axis in turn. */
const tile: Formula = ({ x }, { reps }: tf.TileAttrs, { shape }) =>
  tf.reshape(
    reps.reduce((tiled, count, axis) => {
      if (count === 1) return tiled;
      const rows = tf.reshape(tiled, [-1, 1, sizeFromShape(x.shape.slice(axis))]);
      return tf.tile(rows, [1, count, 1]);
    }, x),
    shape,
  );

const gatherBatched: Formula = ({ x, indices }, attrs: tf.GatherV2Attrs, { shape }) => {
  const [axis] = tf.util.parseAxisParam(attrs.axis, x.shape);
  const batchCount = sizeFromShape(x.shape.slice(0, attrs.batchDims));
  const rowCount = sizeFromShape(x.shape.slice(0, axis + 1));
  const starts = tf.reshape(tf.range(0, rowCount, x.shape[axis], 'int32'), [batchCount, -1, 1]);
  const rows = tf.add(starts, tf.reshape(indices, [batchCount, 1, -1]));
  return tf.reshape(tf.gather(tf.reshape(x, [rowCount, -1]), rows), shape);
};

const mirrorPad: Formula = ({ x }, { paddings, mode }: tf.MirrorPadAttrs) =>
  paddings.reduce((padded, [low, high], axis) => {
    const skip = mode === 'reflect' ? 1 : 0;
    const mirror = (start: number, size: number) => {
      if (size === 0) return [];
      const begin = x.shape.map(() => 0).with(axis, start);
      return [tf.reverse(tf.slice(padded, begin, padded.shape.with(axis, size)), axis)];
    };
    return tf.concat(
      [...mirror(skip, low), padded, ...mirror(x.shape[axis] - skip - high, high)],
      axis,
    );
  }, x);

const depthToSpace: Formula = ({ x }, { blockSize, dataFormat }: tf.DepthToSpaceAttrs) => {
  const [batch, ...sizes] = x.shape;
  const channelAxis = dataFormat === 'NHWC' ? 2 : 0;
  const shape = [batch, ...sizes.map((size) => size * blockSize).with(channelAxis, -1)];
  const blocks =
    dataFormat === 'NHWC'
      ? tf.transpose(tf.reshape(x, [batch * sizes[0], sizes[1], blockSize, -1]), [0, 2, 1, 3])
      : tf.transpose(
          tf.reshape(x, [batch, blockSize, blockSize, -1, sizes[1], sizes[2]]),
          [0, 3, 4, 1, 5, 2],
        );
  return tf.reshape(blocks, shape);
};

const spaceToBatch: Formula = (
  { x },
  { blockShape, paddings }: tf.SpaceToBatchNDAttrs,
  { shape },
) => {
  const { getReshaped, getPermuted } = tf.backend_util;
  const padded = tf.pad(
    x,
    x.shape.map((_, axis) => (paddings[axis - 1] ?? [0, 0]) as [number, number]),
  );
  const blocks = getReshaped(padded.shape, blockShape, sizeFromShape(blockShape), false);
  const permutation = getPermuted(blocks.length, blockShape.length, false);
  return tf.reshape(tf.transpose(tf.reshape(padded, blocks), permutation), shape);
};

const batchToSpace: Formula = ({ x }, { blockShape, crops }: tf.BatchToSpaceNDAttrs, { shape }) => {
  const { getReshaped, getPermuted, getReshapedPermuted, getSliceBeginCoords } = tf.backend_util;
  const blockCount = sizeFromShape(blockShape);
  const blocks = getReshaped(x.shape, blockShape, blockCount);
  const interleaved = tf.transpose(
    tf.reshape(x, blocks),
    getPermuted(blocks.length, blockShape.length),
  );
  const uncropped = tf.reshape(interleaved, getReshapedPermuted(x.shape, blockShape, blockCount));
  return tf.slice(uncropped, getSliceBeginCoords(crops, blockShape.length), shape);
};

export const ARRAY_FORMULAS: Record<string, Formula> = {
  [tf.Any]: ({ x }, { axis, keepDims }: tf.AnyAttrs) =>
    tf.greater(tf.max(tf.cast(x, 'float32'), axis, keepDims), 0),
  [tf.All]: ({ x }, { axis, keepDims }: tf.AllAttrs) =>
    tf.greater(tf.min(tf.cast(x, 'float32'), axis, keepDims), 0),
  [tf.ArgMin]: ({ x }, { axis }: tf.ArgMinAttrs) => tf.argMax(tf.neg(x), axis),
  [tf.LinSpace]: (_, { start, stop, num }: tf.LinSpaceAttrs) =>
    tf.add(tf.mul(tf.range(0, num), num > 1 ? (stop - start) / (num - 1) : 0), start),
  [tf.OneHot]({ indices }, { depth, onValue, offValue }: tf.OneHotAttrs, { shape, dtype }) {
    const isSet = tf.equal(tf.reshape(indices, [-1, 1]), tf.range(0, depth, 1, 'int32'));
    return tf.reshape(tf.cast(tf.where(isSet, onValue, offValue), dtype), shape);
  },
  [tf.GatherV2]: gatherBatched,
  [tf.GatherNd]({ params, indices }, _, { shape }) {
    const { rows, rowCount } = flattenIndices(
      tf.reshape(indices, [-1, indices.shape.at(-1)!]),
      params.shape,
    );
    return tf.reshape(tf.gather(tf.reshape(params, [rowCount, -1]), rows), shape);
  },
  [tf.ScatterNd]({ indices, updates }, _, { shape }) {
    const { rows, rowCount } = flattenIndices(indices, shape);
    return scatterAdd(updates, rows, rowCount, shape);
  },
  [tf.UnsortedSegmentSum]: sumSegments,
  [tf.StridedSlice]: stridedSlice,
  [tf.SplitV]: split,
  [tf.Unpack]: ({ value }, { axis }: tf.UnpackAttrs, { shape }, { length }) =>
    tf.split(value, length, axis).map((part) => tf.reshape(part, shape)),
  [tf.Tile]: tile,
  [tf.MirrorPad]: mirrorPad,
  [tf.DepthToSpace]: depthToSpace,
  [tf.SpaceToBatchND]: spaceToBatch,
  [tf.BatchToSpaceND]: batchToSpace,
};
