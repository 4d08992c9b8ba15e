import * as tf from '@tensorflow/tfjs-core';
import { ARRAY_GRADIENTS } from './array-gradients.js';
import { defineGradient, type Gradient } from './gradient.js';
import { applyFormula } from './rewrite.js';

const { parseAxisParam } = tf.util;

const toFloat = (x: tf.Tensor) => tf.cast(x, 'float32');

/** The gradient of broadcasting `x` to the shape of `dy`. */
function reduceToShape(dy: tf.Tensor, { shape }: tf.Tensor): tf.Tensor {
  const axes = tf.backend_util.getReductionAxes(shape, dy.shape);
  return tf.reshape(axes.length ? tf.sum(dy, axes) : dy, shape);
}

/** `getDerivatives` returns the partial derivatives with respect to `a` and `b`. */
const defineBinaryGradient = (getDerivatives: (a: tf.Tensor, b: tf.Tensor) => tf.Tensor[]) =>
  defineGradient(['a', 'b'], (dy, [a, b]) => {
    const [da, db] = getDerivatives(a, b);
    return {
      a: () => reduceToShape(tf.mul(dy, toFloat(da)), a),
      b: () => reduceToShape(tf.mul(dy, toFloat(db)), b),
    };
  });

/** `Max` names its axes `reductionIndices`. */
type ReduceAttrs = tf.SumAttrs & Partial<tf.MaxAttrs>;

/** `getDerivative` receives the output with its reduced axes kept. */
const defineReductionGradient = (
  getDerivative: (x: tf.Tensor, axes: number[], y: tf.Tensor) => tf.Tensor,
) =>
  defineGradient<ReduceAttrs>(
    ['x'],
    (dy, [x, y], attrs) => ({
      x() {
        const axes = parseAxisParam(attrs.reductionIndices ?? attrs.axis, x.shape);
        const shape = x.shape.map((size, axis) => (axes.includes(axis) ? 1 : size));
        return tf.mul(tf.reshape(dy, shape), getDerivative(x, axes, tf.reshape(y, shape)));
      },
    }),
    true,
  );

/** Ties divide the gradient equally, as in PyTorch's `amax`. The built-in one gives each all of it. */
const EXTREMUM_GRADIENT = defineReductionGradient((x, axes, y) => {
  const isExtremum = toFloat(tf.equal(x, y));
  return tf.div(isExtremum, tf.sum(isExtremum, axes, true));
});

const defineConvolutionGradient = (inputKernel: string, filterKernel: string) =>
  defineGradient(['x', 'filter'], (dy, [x, filter], attrs) => ({
    x: () => applyFormula({ dy, filter }, attrs, inputKernel, x.shape),
    filter: () => applyFormula({ dy, x }, attrs, filterKernel, filter.shape),
  }));

const defineResizeGradient = (kernel: string) =>
  defineGradient(['images'], (dy, [images], attrs) => ({
    images: () => applyFormula({ dy, images }, attrs, kernel),
  }));

/** Gradients that TensorFlow.js lacks, or that are wrong or throw for some inputs. */
export const GRADIENTS: Record<string, Gradient> = {
  ...ARRAY_GRADIENTS,

  // The built-in one is −1 at 0.
  [tf.Abs]: defineGradient(['x'], (dy, [x]) => ({ x: () => tf.mul(dy, tf.sign(toFloat(x))) })),
  [tf.ComplexAbs]: defineGradient([], () => {
    throw new Error('Cannot compute gradient: ComplexAbs has none, because its input is complex.');
  }),
  // These two round, and the built-in gradients ignore that.
  [tf.Cast]: defineGradient<tf.CastAttrs>([], (dy, _, { dtype }) => ({
    x: () => (dtype === 'float32' ? tf.clone(dy) : tf.zeros(dy.shape)),
  })),
  [tf.FloorDiv]: defineGradient(['a', 'b'], (_, [a, b]) => ({
    a: () => tf.zeros(a.shape),
    b: () => tf.zeros(b.shape),
  })),

  // The built-in ones do not broadcast.
  [tf.Maximum]: defineBinaryGradient((a, b) => [tf.greaterEqual(a, b), tf.less(a, b)]),
  [tf.Minimum]: defineBinaryGradient((a, b) => [tf.lessEqual(a, b), tf.greater(a, b)]),
  [tf.SquaredDifference]: defineBinaryGradient((a, b) =>
    [2, -2].map((factor) => tf.mul(tf.sub(a, b), factor)),
  ),
  // The built-in one is NaN for 0⁰.
  [tf.Pow]: defineGradient(
    ['a', 'b'],
    (dy, [a, b, y]) => ({
      a() {
        const exponent = tf.sub(toFloat(b), toFloat(tf.notEqual(b, 0)));
        return reduceToShape(tf.mul(dy, tf.mul(toFloat(b), tf.pow(a, exponent))), a);
      },
      b: () =>
        reduceToShape(tf.mul(dy, tf.mul(y, tf.log(tf.where(tf.greater(a, 0), toFloat(a), 1)))), b),
    }),
    true,
  ),
  // The built-in one does not broadcast.
  [tf.BatchMatMul]: defineGradient<tf.BatchMatMulAttrs>(
    ['a', 'b'],
    (dy, [a, b], { transposeA, transposeB }) => ({
      a: () =>
        reduceToShape(
          transposeA ? tf.matMul(b, dy, transposeB, true) : tf.matMul(dy, b, false, !transposeB),
          a,
        ),
      b: () =>
        reduceToShape(
          transposeB ? tf.matMul(dy, a, true, transposeA) : tf.matMul(a, dy, !transposeA, false),
          b,
        ),
    }),
  ),

  [tf.Max]: EXTREMUM_GRADIENT,
  [tf.Min]: EXTREMUM_GRADIENT,
  // The product of the other elements. The built-in one throws for negative axes.
  [tf.Prod]: defineReductionGradient((x, axes) => {
    const isZero = toFloat(tf.equal(x, 0));
    const factors = tf.add(x, isZero);
    const hasNoOtherZero = toFloat(tf.equal(tf.sum(isZero, axes, true), isZero));
    return tf.mul(tf.div(tf.prod(factors, axes, true), factors), hasNoOtherZero);
  }),
  // The built-in one transposes its result unless `axis` is the last.
  [tf.Cumsum]: defineGradient<tf.CumsumAttrs>([], (dy, _, { axis, exclusive, reverse }) => ({
    x: () => tf.cumsum(dy, axis, exclusive, !reverse),
  })),

  // The built-in ones reject dilations.
  [tf.Conv2D]: defineConvolutionGradient(tf.Conv2DBackpropInput, tf.Conv2DBackpropFilter),
  [tf.DepthwiseConv2dNative]: defineConvolutionGradient(
    tf.DepthwiseConv2dNativeBackpropInput,
    tf.DepthwiseConv2dNativeBackpropFilter,
  ),
  // The built-in one counts padding, which the forward kernel does not.
  [tf.AvgPool]: defineGradient(['x'], (dy, [x], attrs) => ({
    x: () => applyFormula({ dy }, attrs, tf.AvgPoolGrad, x.shape),
  })),
  // The built-in one is wrong on wasm, and backends disagree on ties.
  [tf.MaxPool]: defineGradient(
    ['x'],
    (dy, [input, output], attrs) => ({
      x: () => applyFormula({ dy, input, output }, attrs, tf.MaxPoolGrad, input.shape),
    }),
    true,
  ),
  // The built-in ones ignore `halfPixelCenters`.
  [tf.ResizeBilinear]: defineResizeGradient(tf.ResizeBilinearGrad),
  [tf.ResizeNearestNeighbor]: defineResizeGradient(tf.ResizeNearestNeighborGrad),
};
