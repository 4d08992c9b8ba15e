import * as tf from '@tensorflow/tfjs-core';
import { Conv2dFilterGradient, Conv2dInputGradient } from '../../ops/conv2d-gradients.js';
import { Depthwise, DepthwiseFilterGradient, DepthwiseInputGradient } from '../../ops/depthwise.js';
import { MaxPoolGradient } from '../../ops/max-pool.js';
import type { Pair } from '../../ops/window.js';
import { getInterpolationTaps, getTapColumns, transposeTaps, type Tap } from '../interpolation.js';
import { parseCoordinateMode, parsePoolWindow, parseWindow } from '../kernel-attrs.js';
import type { ConvolutionWindow, WindowAttrs } from '../kernel-attrs.js';
import type { PoolWindow, SpatialPadding } from '../nodes.js';
import type { Formula, NamedTensors } from './formula.js';

// Built-in kernels may pad asymmetrically and ours cannot, so padding becomes a step of its own.

export const padImage = (x: tf.Tensor, padding: SpatialPadding, value = 0): tf.Tensor =>
  padding.flat().some(Boolean) ? tf.pad(x, [[0, 0], ...padding, [0, 0]], value) : x;

const cropImage = (x: tf.Tensor, [[top], [left]]: SpatialPadding, shape: number[]) =>
  tf.slice(x, [0, top, left, 0], shape);

const withoutPadding = ({ stride, dilation }: Omit<ConvolutionWindow, 'padding'>) => ({
  stride,
  dilation,
  padding: [0, 0] as Pair,
});

function computeInputGradient(
  op: typeof Conv2dInputGradient,
  inputs: { dy: tf.Tensor; filter: tf.Tensor },
  window: ConvolutionWindow,
  shape: number[],
): tf.Tensor {
  const padded = shape.map((size, axis) => size + tf.util.sum(window.padding[axis - 1] ?? []));
  const [dx] = op.run(inputs, { ...withoutPadding(window), shape: padded });
  return cropImage(dx, window.padding, shape);
}

const convolutionInputGradient: Formula = ({ dy, filter }, attrs: WindowAttrs, { shape }) =>
  computeInputGradient(
    Conv2dInputGradient,
    { dy, filter },
    parseWindow(shape, filter.shape, attrs, dy.shape),
    shape,
  );

const convolutionFilterGradient: Formula = ({ x, dy }, attrs: WindowAttrs, { shape }) => {
  const window = parseWindow(x.shape, shape, attrs, dy.shape);
  const inputs = { dy, x: padImage(x, window.padding) };
  return Conv2dFilterGradient.run(inputs, { ...withoutPadding(window), shape })[0];
};

// A depth multiplier m is a plain depthwise convolution of the input with each channel repeated m times.

const repeatChannels = (x: tf.Tensor, count: number) =>
  count === 1 ? x : tf.reshape(tf.tile(tf.reshape(x, [-1, 1]), [1, count]), x.shape.with(3, -1));

const convolveDepthwise: Formula = ({ x, filter }, attrs: WindowAttrs) => {
  const window = parseWindow(x.shape, filter.shape, attrs);
  const inputs = {
    x: padImage(repeatChannels(x, filter.shape[3]!), window.padding),
    filter: tf.reshape(filter, [...filter.shape.slice(0, 2), -1, 1]),
  };
  return Depthwise.run(inputs, withoutPadding(window))[0];
};

const depthwiseInputGradient: Formula = ({ dy, filter }, attrs: WindowAttrs, { shape }) => {
  const window = parseWindow(shape, filter.shape, attrs, dy.shape);
  const inputs = { dy, filter: tf.reshape(filter, [...filter.shape.slice(0, 2), -1, 1]) };
  const dx = computeInputGradient(
    DepthwiseInputGradient,
    inputs,
    window,
    shape.with(3, dy.shape[3]!),
  );
  return tf.reshape(tf.sum(tf.reshape(dx, [-1, filter.shape[3]!]), 1), shape);
};

const depthwiseFilterGradient: Formula = ({ x, dy }, attrs: WindowAttrs, { shape }) => {
  const window = parseWindow(x.shape, shape, attrs, dy.shape);
  const [gradient] = DepthwiseFilterGradient.run(
    { dy, x: padImage(repeatChannels(x, shape[3]), window.padding) },
    { ...withoutPadding(window), shape: [shape[0], shape[1], dy.shape[3]!, 1] },
  );
  return tf.reshape(gradient, shape);
};

function sumWindows(x: tf.Tensor, { size, stride, padding }: PoolWindow): tf.Tensor {
  const inputs = { x: padImage(x, padding), filter: tf.ones([...size, x.shape[3]!, 1]) };
  return Depthwise.run(inputs, withoutPadding({ stride, dilation: [1, 1] }))[0];
}

/** The number of input pixels in each window, in a shape that broadcasts to the output. */
function countWindowPixels(inputShape: number[], outputShape: number[], window: PoolWindow) {
  const [rows, columns] = window.size.map((size, axis) =>
    Array.from({ length: outputShape[axis + 1] }, (_, index) => {
      const start = index * window.stride[axis] - window.padding[axis][0];
      return Math.min(start + size, inputShape[axis + 1]) - Math.max(start, 0);
    }),
  );
  const counts = rows.flatMap((height) => columns.map((width) => height * width));
  return tf.tensor(counts, [rows.length, columns.length, 1]);
}

/** Resamples one axis: a gather of [taps, outputs] indices, then a weighted sum over the taps. */
function applyTaps(x: tf.Tensor, axis: number, taps: Tap[][]): tf.Tensor {
  const columns = getTapColumns(taps);
  const indices = columns.flatMap((column) => [...column.indices]);
  const weights = columns.flatMap((column) => [...column.weights]);
  const gathered = tf.gather(x, tf.tensor1d(indices, 'int32'), axis);
  const terms = weights.every((weight) => weight === 1)
    ? gathered
    : tf.mul(gathered, tf.tensor(weights, [1, 1, 1, 1].with(axis, weights.length)));
  if (columns.length === 1) return terms;
  return tf.sum(tf.reshape(terms, x.shape.toSpliced(axis, 1, columns.length, taps.length)), axis);
}

const resize =
  (mode: 'bilinear' | 'nearest'): Formula =>
  ({ images, dy }, attrs: tf.ResizeBilinearAttrs, { dtype }) =>
    [1, 2].reduce(
      (x, axis) => {
        const [inputSize, outputSize] = [images.shape[axis]!, attrs.size[axis - 1]];
        const taps = getInterpolationTaps(inputSize, outputSize, mode, parseCoordinateMode(attrs));
        return applyTaps(x, axis, dy ? transposeTaps(taps, inputSize) : taps);
      },
      tf.cast(dy ?? images, dtype),
    );

type FusedAttrs = { activation?: tf.fused.Activation; leakyreluAlpha?: number };

/** A built-in kernel that ends in a bias and an activation, as its parts. */
const unfuse =
  (kernel: string): Formula =>
  ({ bias, preluActivationWeights, ...inputs }: NamedTensors, fused: FusedAttrs) => {
    const { activation = 'linear', leakyreluAlpha, ...attrs } = fused;
    const sum = tf.engine().runKernel<tf.Tensor>(kernel, inputs, attrs);
    const y = bias ? tf.add(sum, bias) : sum;
    return tf.backend_util.applyActivation(y, activation, preluActivationWeights, leakyreluAlpha);
  };

export const WINDOW_FORMULAS: Record<string, Formula> = {
  [tf.FusedConv2D]: unfuse(tf.Conv2D),
  [tf.FusedDepthwiseConv2D]: unfuse(tf.DepthwiseConv2dNative),
  [tf._FusedMatMul]: unfuse(tf.BatchMatMul),
  [tf.FusedBatchNorm]({ x, mean, variance, scale, offset }, attrs: tf.FusedBatchNormAttrs) {
    const gain = tf.mul(tf.rsqrt(tf.add(variance, attrs.varianceEpsilon ?? 0.001)), scale ?? 1);
    return tf.add(tf.mul(x, gain), tf.sub(offset ?? 0, tf.mul(mean, gain)));
  },

  [tf.Conv2DBackpropInput]: convolutionInputGradient,
  [tf.Conv2DBackpropFilter]: convolutionFilterGradient,
  [tf.DepthwiseConv2dNative]: convolveDepthwise,
  [tf.DepthwiseConv2dNativeBackpropInput]: depthwiseInputGradient,
  [tf.DepthwiseConv2dNativeBackpropFilter]: depthwiseFilterGradient,

  [tf.AvgPool]({ x }, attrs: tf.AvgPoolAttrs) {
    const window = parsePoolWindow(x.shape, attrs);
    const sums = sumWindows(x, window);
    return tf.div(sums, countWindowPixels(x.shape, sums.shape, window));
  },
  [tf.AvgPoolGrad]({ dy }, attrs: tf.AvgPoolAttrs, { shape }) {
    const window = parsePoolWindow(shape, attrs);
    const inputs = {
      dy: tf.div(dy, countWindowPixels(shape, dy.shape, window)),
      filter: tf.ones([...window.size, shape[3], 1]),
    };
    return computeInputGradient(
      DepthwiseInputGradient,
      inputs,
      { ...window, dilation: [1, 1] },
      shape,
    );
  },
  [tf.MaxPoolGrad]({ dy, input, output }, attrs: tf.MaxPoolAttrs, { shape }) {
    const { padding, ...window } = parsePoolWindow(shape, attrs);
    const [dx] = MaxPoolGradient.run(
      { dy, x: padImage(input, padding, -Infinity), y: output },
      window,
    );
    return cropImage(dx, padding, shape);
  },

  [tf.ResizeBilinear]: resize('bilinear'),
  [tf.ResizeBilinearGrad]: resize('bilinear'),
  [tf.ResizeNearestNeighbor]: resize('nearest'),
  [tf.ResizeNearestNeighborGrad]: resize('nearest'),
};
