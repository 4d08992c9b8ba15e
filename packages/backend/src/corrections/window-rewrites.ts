import * as tf from '@tensorflow/tfjs-core';
import type { NamedTensors } from '../ir/formulas/formula.js';
import { padImage } from '../ir/formulas/windows.js';
import { getCoordinateTransform } from '../ir/interpolation.js';
import {
  parseCoordinateMode,
  parsePoolWindow,
  parseWindow,
  type WindowAttrs,
} from '../ir/kernel-attrs.js';
import { runKernel } from '../op.js';
import { readTap, tapOffsets } from '../ops/taps.js';
import { pair } from '../ops/window.js';
import { applyFormula, type Rewrite } from './rewrite.js';

const TO_CHANNELS_LAST = [0, 2, 3, 1];

const hasNamedPadding = ({ pad }: { pad?: unknown }) => typeof pad === 'string';

/** Most backends reject NCHW, and the depthwise kernels read it as NHWC. */
function convolveChannelsFirst({ x, filter }: NamedTensors, attrs: WindowAttrs, kernel: string) {
  const { pad } = attrs;
  const [y] = runKernel(
    kernel,
    { x: tf.transpose(x, TO_CHANNELS_LAST), filter },
    {
      ...attrs,
      dataFormat: 'NHWC',
      pad: Array.isArray(pad) ? TO_CHANNELS_LAST.map((axis) => pad[axis]) : pad,
    },
  );
  return tf.transpose(y, [0, 3, 1, 2]);
}

export function convolveWithExplicitPadding(
  inputs: NamedTensors,
  attrs: WindowAttrs,
  kernel: string,
): tf.Tensor {
  const { padding } = parseWindow(inputs.x.shape, inputs.filter.shape, attrs);
  const pad = [[0, 0], ...padding, [0, 0]];
  return runKernel(kernel, inputs, { ...attrs, pad, dimRoundingMode: undefined })[0];
}

/** A numeric `pad` gives the wrong width with a non-square window, and some backends ignore `dimRoundingMode`. */
const rewriteConvolution: Rewrite = (inputs, attrs: WindowAttrs, kernel) => {
  if (attrs.dataFormat === 'NCHW') {
    return kernel === tf.Conv2D
      ? convolveChannelsFirst(inputs, attrs, kernel)
      : applyFormula(inputs, attrs, kernel);
  }
  if (typeof attrs.pad !== 'number' && !attrs.dimRoundingMode) return undefined;
  return convolveWithExplicitPadding(inputs, attrs, kernel);
};

/** Native TensorFlow ignores the dilation in some versions, and rejects unequal strides. */
const rewriteDepthwise: Rewrite = (inputs, attrs: WindowAttrs, kernel) => {
  if (attrs.dataFormat === 'NCHW' && kernel === tf.DepthwiseConv2dNative)
    return convolveChannelsFirst(inputs, attrs, kernel);
  const [strides, dilations] = [attrs.strides ?? 1, attrs.dilations ?? 1].map(pair);
  const isSupported =
    hasNamedPadding(attrs) &&
    attrs.dataFormat !== 'NCHW' &&
    strides[0] === strides[1] &&
    dilations.every((dilation) => dilation === 1);
  return isSupported ? undefined : applyFormula(inputs, attrs, kernel);
};

const rewriteInputGradient: Rewrite = (inputs, attrs: tf.Conv2DBackpropInputAttrs, kernel) =>
  applyFormula(inputs, attrs, kernel, attrs.inputShape);

const rewriteFilterGradient: Rewrite = (inputs, attrs: tf.Conv2DBackpropFilterAttrs, kernel) =>
  applyFormula(inputs, attrs, kernel, attrs.filterShape);

/** A numeric `pad` has the same fault as in convolutions, and native TensorFlow accepts only a named one. */
const rewritePool: Rewrite = ({ x }, attrs: tf.MaxPoolAttrs, kernel) => {
  if (hasNamedPadding(attrs)) return undefined;
  if (kernel === tf.AvgPool) return applyFormula({ x }, attrs, kernel);
  const { size, stride, padding } = parsePoolWindow(x.shape, attrs);
  const padded = padImage(x, padding, x.dtype === 'int32' ? -(2 ** 31) : -Infinity);
  return tf.maxPool(padded as tf.Tensor4D, size, stride, 'valid');
};

const toTriple = (value: number | number[]) =>
  typeof value === 'number' ? [value, value, value] : value;

/** Pools height and width, then depth. The 3D gradient kernels have the faults of the 2D ones. */
const separatePool =
  (kernel: string): Rewrite =>
  ({ x }, { filterSize, strides, pad, dimRoundingMode }: tf.MaxPool3DAttrs) => {
    const [batch, depth, ...imageShape] = x.shape;
    const [size, stride] = [filterSize, strides].map(toTriple);
    const pool = (images: tf.Tensor, attrs: object) =>
      runKernel(kernel, { x: images }, { dimRoundingMode, ...attrs })[0];
    const slices = pool(tf.reshape(x, [batch * depth, ...imageShape]), {
      filterSize: size.slice(1),
      strides: stride.slice(1),
      pad,
    });
    const y = pool(tf.reshape(slices, [batch, depth, 1, -1]), {
      filterSize: [size[0], 1],
      strides: [stride[0], 1],
      pad: typeof pad === 'number' ? [0, pad, 0, 0].map((count) => [count, count]) : pad,
    });
    return tf.reshape(y, [batch, -1, ...slices.shape.slice(1)]);
  };

/** A 2D convolution with the depth taps as channels. The gradient kernels are wrong on wasm, and reject dilations. */
const convolveVolumes: Rewrite = (
  { x, filter },
  { strides, dilations = 1, pad }: tf.Conv3DAttrs,
) => {
  const [[batch, depth, height, width, channels], [tapCount]] = [x.shape, filter.shape];
  const [stride, dilation] = [strides, dilations].map(toTriple);
  const columns = tf.reshape(x, [batch, depth, 1, -1]);
  const window = parseWindow(columns.shape, [tapCount, 1], {
    strides: [stride[0], 1],
    dilations: [dilation[0], 1],
    pad,
  });
  const padded = padImage(columns, window.padding);
  const taps = tapOffsets([tapCount, 1], window.dilation).map((offset) =>
    tf.reshape(readTap(padded, offset, window.outputSize, window.stride), [
      -1,
      height,
      width,
      channels,
    ]),
  );
  const [y] = runKernel(
    tf.Conv2D,
    { x: tf.concat(taps, 3), filter: tf.concat(tf.unstack(filter), 2) },
    { strides: stride.slice(1), dilations: dilation.slice(1), pad, dataFormat: 'NHWC' },
  );
  return tf.reshape(y, [batch, -1, ...y.shape.slice(1)]);
};

/** The kernel is wrong on wasm where a window includes padding. */
const dilate: Rewrite = ({ x, filter }, attrs: WindowAttrs) => {
  const { stride, dilation, padding, outputSize } = parseWindow(x.shape, filter.shape, attrs);
  const padded = padImage(tf.cast(x, 'float32'), padding, -Infinity);
  const weights = tf.unstack(tf.reshape(filter, [-1, x.shape[3]!]));
  const y = tapOffsets(filter.shape, dilation)
    .map((offset, tap) => tf.add(readTap(padded, offset, outputSize, stride), weights[tap]))
    .reduce((largest, sums) => tf.maximum(largest, sums));
  return tf.cast(y, x.dtype);
};

/** Where float32 rounds the scale, backends select different pixels from each other and from the gradient. */
const rewriteNearestResize: Rewrite = (
  { images },
  attrs: tf.ResizeNearestNeighborAttrs,
  kernel,
) => {
  const hasExactScales = attrs.size.every((size, axis) => {
    const { scale } = getCoordinateTransform(
      images.shape[axis + 1]!,
      size,
      parseCoordinateMode(attrs),
    );
    return Math.fround(scale) === scale;
  });
  return hasExactScales
    ? undefined
    : tf.cast(applyFormula({ images }, attrs, kernel), images.dtype);
};

/** The rewrites of convolution, pooling and resizing kernels. */
export const WINDOW_REWRITES: Record<string, Rewrite> = {
  [tf.Conv2D]: rewriteConvolution,
  [tf.FusedConv2D]: rewriteConvolution,
  [tf.DepthwiseConv2dNative]: rewriteDepthwise,
  [tf.FusedDepthwiseConv2D]: rewriteDepthwise,
  // The built-in gradient kernels assume a dilation of 1, and wasm has only the first.
  [tf.Conv2DBackpropInput]: (inputs, attrs, kernel) =>
    hasNamedPadding(attrs) ? undefined : rewriteInputGradient(inputs, attrs, kernel),
  [tf.Conv2DBackpropFilter]: rewriteFilterGradient,
  [tf.DepthwiseConv2dNativeBackpropInput]: rewriteInputGradient,
  [tf.DepthwiseConv2dNativeBackpropFilter]: rewriteFilterGradient,
  [tf.AvgPool]: rewritePool,
  [tf.MaxPool]: rewritePool,
  [tf.AvgPool3D]: separatePool(tf.AvgPool),
  [tf.MaxPool3D]: separatePool(tf.MaxPool),
  [tf.Conv3D]: convolveVolumes,
  [tf.Dilation2D]: dilate,
  [tf.ResizeNearestNeighbor]: rewriteNearestResize,
};
