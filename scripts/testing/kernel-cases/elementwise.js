import * as tf from '@tensorflow/tfjs';
import {
  createConstant,
  createRandom,
  defineCase,
  mapElements,
  NdArray,
  range,
  sum,
} from './ndarray.js';

const computeSigmoid = (x) => 1 / (1 + Math.exp(-x));
const computeErf = (x) =>
  (2 / Math.sqrt(Math.PI)) *
  sum(
    range(30).map(
      (n) => (x * range(n).reduce((term, k) => (-term * x * x) / (k + 1), 1)) / (2 * n + 1),
    ),
  );
const computeModulo = (a, b) => a - Math.floor(a / b) * b;
const roundToEven = (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));
const getFunctionName = (kernel) => kernel[0].toLowerCase() + kernel.slice(1);

/** Each kernel's reference, the center and spread of its input, and its op if not named like it. */
const UNARY = {
  Abs: [Math.abs],
  Acos: [Math.acos, 0, 0.9],
  Acosh: [Math.acosh, 2.2, 1],
  Asin: [Math.asin, 0, 0.9],
  Asinh: [Math.asinh],
  Atan: [Math.atan],
  Atanh: [Math.atanh, 0, 0.9],
  Ceil: [Math.ceil],
  ClipByValue: [(x) => Math.min(Math.max(x, -0.5), 1), 0, 2, (x) => tf.clipByValue(x, -0.5, 1)],
  Cos: [Math.cos],
  Cosh: [Math.cosh],
  Elu: [(x) => (x > 0 ? x : Math.expm1(x))],
  Erf: [computeErf],
  Exp: [Math.exp],
  Expm1: [Math.expm1],
  Floor: [Math.floor],
  Identity: [(x) => x, 0, 2, tf.clone],
  IsFinite: [Number.isFinite],
  IsInf: [(x) => Math.abs(x) === Infinity],
  IsNan: [Number.isNaN, 0, 2, tf.isNaN],
  LeakyRelu: [(x) => (x > 0 ? x : 0.3 * x), 0, 2, (x) => tf.leakyRelu(x, 0.3)],
  Log: [Math.log, 1.2, 1],
  Log1p: [Math.log1p, 0.2, 1],
  logSigmoid: [(x) => Math.log(computeSigmoid(x))],
  Neg: [(x) => -x],
  OnesLike: [() => 1],
  Reciprocal: [(x) => 1 / x, -1.2, 1],
  Relu: [(x) => Math.max(x, 0)],
  Relu6: [(x) => Math.min(Math.max(x, 0), 6), 3, 7],
  Round: [roundToEven],
  Rsqrt: [(x) => x ** -0.5, 1.2, 1],
  Selu: [(x) => 1.0507009873554805 * (x > 0 ? x : 1.6732632423543772 * Math.expm1(x))],
  Sigmoid: [computeSigmoid],
  Sign: [Math.sign],
  Sin: [Math.sin],
  Sinh: [Math.sinh],
  Softplus: [(x) => Math.log1p(Math.exp(x))],
  Sqrt: [Math.sqrt, 1.2, 1],
  Square: [(x) => x * x],
  Step: [(x) => (x > 0 ? 1 : 0.25), 0, 2, (x) => tf.step(x, 0.25)],
  Tan: [Math.tan, 0, 1.2],
  Tanh: [Math.tanh],
  ZerosLike: [() => 0],
};

/** Each kernel's reference, its op, and the centers of its two inputs. */
const BINARY = {
  Add: [(a, b) => a + b, tf.add],
  Atan2: [Math.atan2, tf.atan2],
  FloorDiv: [(a, b) => Math.floor(a / b), tf.floorDiv, 0, 1.2],
  GreaterEqual: [(a, b) => a >= b, tf.greaterEqual],
  Maximum: [Math.max, tf.maximum],
  Minimum: [Math.min, tf.minimum],
  Mod: [computeModulo, tf.mod, 0, 1.2],
  Multiply: [(a, b) => a * b, tf.mul],
  Pow: [Math.pow, tf.pow, 1.2],
  RealDiv: [(a, b) => a / b, tf.div, 0, 1.5],
  SquaredDifference: [(a, b) => (a - b) ** 2, tf.squaredDifference],
  Sub: [(a, b) => a - b, tf.sub],
};

const getUnaryOp = (kernel) => UNARY[kernel][3] ?? tf[getFunctionName(kernel)];

const defineElementwise = (kernel, variant, inputs, run, fn) =>
  defineCase(kernel, variant, inputs, run, mapElements(fn));

const createIntegers = () => createConstant([-7, -2, 0, 1, 3, 256]);
const applyPrelu = (x, alpha) => (x > 0 ? x : alpha * x);

export const UNARY_CASES = [
  ...Object.entries(UNARY).map(([kernel, [fn, center = 0, spread = 2]]) =>
    defineElementwise(kernel, '', [createRandom([2, 5], center, spread)], getUnaryOp(kernel), fn),
  ),
  defineElementwise('Abs', 'at 0', [new NdArray([3], [-1, 0, 2])], tf.abs, Math.abs),
  defineElementwise(
    'Round',
    'of halves',
    [createConstant([-1.5, -0.5, 0.5, 1.5, 2.5], 'float32')],
    tf.round,
    roundToEven,
  ),
  ...Object.entries({ float32: (x) => x, int32: Math.trunc, bool: Boolean }).map(([dtype, fn]) =>
    defineElementwise(
      'Cast',
      `to ${dtype}`,
      [createRandom([2, 5], 0, 3)],
      (x) => tf.cast(x, dtype),
      fn,
    ),
  ),
  defineElementwise(
    'Cast',
    'of int32 to bool',
    [createIntegers()],
    (x) => tf.cast(x, 'bool'),
    Boolean,
  ),
  defineElementwise(
    'ClipByValue',
    'of int32',
    [createIntegers()],
    (x) => tf.clipByValue(x, -3, 2),
    (x) => Math.min(Math.max(x, -3), 2),
  ),
  ...'Abs Neg OnesLike Relu Relu6 Sign Square ZerosLike'
    .split(' ')
    .map((kernel) =>
      defineElementwise(
        kernel,
        'of int32',
        [createIntegers()],
        getUnaryOp(kernel),
        UNARY[kernel][0],
      ),
    ),
  defineElementwise(
    'Step',
    'of int32',
    [createIntegers()],
    (x) => tf.step(x),
    (x) => x > 0,
  ),
];

export const BINARY_CASES = [
  ...Object.entries(BINARY).flatMap(([kernel, [fn, run, ...centers]]) =>
    [
      [
        [2, 3],
        [2, 3],
      ],
      [
        [2, 1, 3],
        [4, 1],
      ],
    ].map((shapes) =>
      defineElementwise(
        kernel,
        shapes,
        shapes.map((shape, index) => createRandom(shape, centers[index])),
        run,
        fn,
      ),
    ),
  ),
  ...'Add FloorDiv GreaterEqual Maximum Minimum Mod Multiply SquaredDifference Sub'
    .split(' ')
    .map((kernel) =>
      defineElementwise(
        kernel,
        'of int32',
        [createIntegers(), createConstant([2, -3, 5, -2, 3, 7])],
        BINARY[kernel][1],
        BINARY[kernel][0],
      ),
    ),
  defineElementwise(
    'Pow',
    'of a negative base',
    [[2, 3]],
    (x) => tf.pow(x, 3),
    (x) => x ** 3,
  ),
  defineElementwise(
    'Pow',
    'of 0',
    [new NdArray([3], [0, 0, 0]), createConstant([0, 1, 2], 'float32')],
    tf.pow,
    Math.pow,
  ),
  defineElementwise(
    'AddN',
    '',
    [
      [2, 3],
      [2, 3],
    ],
    (a, b) => tf.addN([a, b, a]),
    (a, b) => 2 * a + b,
  ),
  ...[[], [3], [2, 1]].map((shape) =>
    defineElementwise('Prelu', shape, [[2, 2, 3], shape], tf.prelu, applyPrelu),
  ),
  defineElementwise(
    'Select',
    '',
    [createConstant([1, 0, 1], 'bool'), [2, 3], [2, 1]],
    tf.where,
    (condition, a, b) => (condition ? a : b),
  ),
];
