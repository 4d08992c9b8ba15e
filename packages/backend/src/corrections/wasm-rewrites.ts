import * as tf from '@tensorflow/tfjs-core';
import { parseStridedSlice } from '../ir/kernel-attrs.js';
import { runKernel } from '../op.js';
import { pair } from '../ops/window.js';
import { applyFormula, type Rewrite } from './rewrite.js';
import { convolveWithExplicitPadding } from './window-rewrites.js';

const toInt32 = (value: number) =>
  tf.scalar(tf.util.clamp(-(2 ** 31), value, 2 ** 31 - 1), 'int32');

/** For kernels that read and write four bytes for each bool, and so corrupt memory. */
const widenBooleans =
  (...names: string[]): Rewrite =>
  (inputs, attrs, kernel) => {
    if (inputs[names[0]].dtype !== 'bool') return undefined;
    const widened = Object.fromEntries(names.map((name) => [name, tf.cast(inputs[name], 'int32')]));
    return tf.cast(runKernel(kernel, { ...inputs, ...widened }, attrs)[0], 'bool');
  };

/** The kernels compute `same` padding wrongly where a stride exceeds the filter's size. */
const rewriteSamePadding: Rewrite = (inputs, attrs: tf.Conv2DAttrs, kernel) =>
  attrs.pad === 'same' &&
  pair(attrs.strides).some((stride, axis) => stride > inputs.filter.shape[axis])
    ? convolveWithExplicitPadding(inputs, attrs, kernel)
    : undefined;

/** The calls for which the kernels of `@tensorflow/tfjs-backend-wasm` return wrong values. */
export const WASM_REWRITES: Partial<Record<string, Rewrite>> = {
  [tf.Conv2D]: rewriteSamePadding,
  [tf.DepthwiseConv2dNative]: rewriteSamePadding,
  [tf.FusedConv2D]: rewriteSamePadding,
  [tf.FusedDepthwiseConv2D]: rewriteSamePadding,
  // It keeps the lowest byte of each value.
  [tf.Cast]: ({ x }, { dtype }: tf.CastAttrs) =>
    dtype === 'bool' && x.dtype !== 'bool'
      ? tf.customGrad(() => ({ value: tf.notEqual(x, 0), gradFunc: () => tf.zeros(x.shape) }))(x)
      : undefined,
  // It reads int32 values as float32.
  [tf.ClipByValue]: ({ x }, { clipValueMin, clipValueMax }: tf.ClipByValueAttrs) =>
    x.dtype === 'int32'
      ? tf.minimum(tf.maximum(x, toInt32(clipValueMin)), toInt32(clipValueMax))
      : undefined,
  // It misreads the indices of each batch after the first.
  [tf.GatherV2]({ x, indices }, attrs: tf.GatherV2Attrs, kernel) {
    if (!attrs.batchDims) return widenBooleans('x')({ x, indices }, attrs as never, kernel);
    const [axis] = tf.util.parseAxisParam(attrs.axis, x.shape);
    const shape = x.shape.toSpliced(axis, 1, ...indices.shape.slice(attrs.batchDims));
    return applyFormula({ x, indices }, attrs, kernel, shape);
  },
  [tf.GatherNd]: widenBooleans('params'),
  [tf.MirrorPad]: widenBooleans('x'),
  [tf.PadV2]: widenBooleans('x'),
  [tf.Reverse]: widenBooleans('x'),
  [tf.Select]: widenBooleans('t', 'e'),
  // It labels its result float32, whatever the input's dtype.
  [tf.StridedSlice]({ x }, attrs: tf.StridedSliceAttrs) {
    if (x.dtype !== 'int32' && x.dtype !== 'bool') return undefined;
    const { begin, end, strides, finalShape } = parseStridedSlice(x.shape, attrs);
    if (finalShape.includes(0)) return tf.zeros(finalShape, x.dtype);
    return strides.reduce(
      (y, stride, axis) => tf.gather(y, tf.range(begin[axis], end[axis], stride, 'int32'), axis),
      x,
    );
  },
  // It assumes one slope for each channel.
  [tf.Prelu]: ({ x, alpha }) =>
    tf.util.arraysEqual(alpha.shape, x.shape.slice(-1))
      ? undefined
      : tf.sub(tf.relu(x), tf.mul(alpha, tf.relu(tf.neg(x)))),
  // It ignores the transposes.
  [tf._FusedMatMul]: (inputs, attrs: tf._FusedMatMulAttrs, kernel) =>
    attrs.transposeA || attrs.transposeB ? applyFormula(inputs, attrs, kernel) : undefined,
};
