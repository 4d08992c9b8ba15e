import * as tf from '@tensorflow/tfjs-core';
import { mapInputs } from '../graph/graph.js';
import { parseStridedSlice } from '../ir/kernel-attrs.js';
import { runKernel } from '../op.js';
import { decomposeEinsum } from './einsum.js';
import { applyFormula, type Rewrite } from './rewrite.js';
import { WINDOW_REWRITES } from './window-rewrites.js';

const { arraysEqual, sizeFromShape } = tf.util;

const isRecording = () => tf.engine().isTapeOn();

/** Only native TensorFlow accepts a negative axis. On wasm it corrupts memory. */
const normalizeAxis: Rewrite = ({ x }, attrs: tf.CumsumAttrs, kernel) =>
  attrs.axis < 0
    ? runKernel(
        kernel,
        { x },
        { ...attrs, axis: tf.util.parseAxisParam(attrs.axis, x.shape)[0] },
      )[0]
    : undefined;

/** The cpu and wasm kernels broadcast only a batch of one matrix. */
const broadcastMatrices: Rewrite = ({ a, b }, attrs, kernel) => {
  const batchShapes = [a, b].map(({ shape }) => shape.slice(0, -2));
  const batchShape = tf.backend_util.assertAndGetBroadcastShape(batchShapes[0], batchShapes[1]);
  const supportedSizes = [1, sizeFromShape(batchShape)];
  if (batchShapes.every((shape) => supportedSizes.includes(sizeFromShape(shape)))) return undefined;
  const [left, right] = [a, b].map((x) => tf.broadcastTo(x, [...batchShape, ...x.shape.slice(-2)]));
  return runKernel(kernel, { a: left, b: right }, attrs)[0];
};

/** Given integers, these truncate their result, return invalid values or throw, depending on the backend. */
const FLOAT_KERNELS = [
  tf.Acos,
  tf.Acosh,
  tf.Asin,
  tf.Asinh,
  tf.Atan,
  tf.Atan2,
  tf.Atanh,
  tf.Exp,
  tf.Expm1,
  tf.IsFinite,
  tf.IsInf,
  tf.IsNan,
  tf.LeakyRelu,
  tf.Log1p,
  tf.Prelu,
  tf.Reciprocal,
  tf.Selu,
  tf.Sinh,
  tf.Softplus,
  tf.Mean,
];

const promoteToFloat: Rewrite = (inputs, attrs, kernel) =>
  Object.values(inputs).every(({ dtype }) => dtype === 'float32')
    ? undefined
    : runKernel(
        kernel,
        mapInputs(inputs, (x) => tf.cast(x, 'float32')),
        attrs,
      )[0];

/** The rewrites that apply on every backend. */
export const REWRITES: Partial<Record<string, Rewrite>> = {
  ...WINDOW_REWRITES,
  ...Object.fromEntries(FLOAT_KERNELS.map((kernel) => [kernel, promoteToFloat])),
  [tf.BatchMatMul]: broadcastMatrices,
  [tf.Cumprod]: normalizeAxis,
  [tf.Cumsum]: normalizeAxis,
  // It has no gradient, and wasm has no kernel.
  [tf.Einsum]: (inputs, { equation }: tf.EinsumAttrs) =>
    decomposeEinsum(equation, Object.values(inputs)),
  // It has no gradient, and most backends reject NCHW.
  [tf.DepthToSpace]: (inputs, attrs: tf.DepthToSpaceAttrs, kernel) =>
    isRecording() || attrs.dataFormat === 'NCHW' ? applyFormula(inputs, attrs, kernel) : undefined,
  // The kernels and the gradient assume one value of each parameter for each channel.
  [tf.FusedBatchNorm]({ x, ...parameters }, attrs, kernel) {
    const isPerChannel = Object.values(parameters).every(
      (parameter) => !parameter || arraysEqual(parameter.shape, x.shape.slice(-1)),
    );
    if (isPerChannel && !isRecording()) return undefined;
    return applyFormula({ x, ...parameters }, attrs, kernel);
  },
  // Its gradient drops the mirrored elements.
  [tf.MirrorPad]: (inputs, attrs, kernel) =>
    isRecording() ? applyFormula(inputs, attrs, kernel) : undefined,
  // The kernels read the wrong elements when an axis is dropped.
  [tf.StridedSlice]: ({ x }, attrs: tf.StridedSliceAttrs, kernel) =>
    attrs.shrinkAxisMask || attrs.newAxisMask
      ? applyFormula({ x }, attrs, kernel, parseStridedSlice(x.shape, attrs).finalShape)
      : undefined,
  // Native TensorFlow rejects int32.
  [tf.Step]: ({ x }, { alpha }: tf.StepAttrs) =>
    x.dtype === 'int32' ? tf.cast(tf.step(tf.cast(x, 'float32'), alpha), x.dtype) : undefined,
};
