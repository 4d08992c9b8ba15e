import * as tf from '@tensorflow/tfjs';
import {
  broadcastShapes,
  createConstant,
  defineCase,
  generate,
  listIndices,
  mapElements,
  NdArray,
  normalizeAxis,
  range,
  sum,
} from './ndarray.js';

function reduce(fn, x, axis, keepDims = false) {
  const axes = [axis ?? range(x.shape.length)].flat().map((value) => normalizeAxis(value, x));
  const offsets = listIndices(x.shape.map((size, index) => (axes.includes(index) ? size : 1)));
  const y = generate(
    x.shape.map((size, index) => (axes.includes(index) ? 1 : size)),
    (start) => fn(offsets.map((offset) => x.get(offset.map((i, index) => i + start[index])))),
  );
  return keepDims
    ? y
    : new NdArray(
        y.shape.filter((_, index) => !axes.includes(index)),
        y.data,
      );
}

/** Applies `fn` to the line along `axis` through each element, and to the element's index in it. */
const mapLines =
  (fn, axis = -1) =>
  (x) =>
    generate(x.shape, (index) =>
      fn(
        range(x.shape.at(axis)).map((i) => x.get(index.with(axis, i))),
        index.at(axis),
      ),
    );

const computeProduct = (factors) => factors.reduce((product, factor) => product * factor, 1);
const computeLogSoftmax = (line, index) => line[index] - Math.log(sum(line.map(Math.exp)));

const REDUCTIONS = {
  Sum: [tf.sum, sum],
  Mean: [tf.mean, (line) => sum(line) / line.length],
  Max: [tf.max, (line) => Math.max(...line)],
  Min: [tf.min, (line) => Math.min(...line)],
  Prod: [tf.prod, computeProduct],
  ArgMax: [tf.argMax, (line) => line.indexOf(Math.max(...line))],
  ArgMin: [tf.argMin, (line) => line.indexOf(Math.min(...line))],
};

function defineReduction(kernel, args, input = [2, 3, 2], variant = args) {
  const [run, fn] = REDUCTIONS[kernel];
  return defineCase(
    kernel,
    variant,
    [input],
    (x) => run(x, ...args),
    (x) => reduce(fn, x, ...args),
  );
}

function defineScan(kernel, run, fn, args, input = [3, 3, 3], variant = args) {
  const [axis, isExclusive, isReversed] = args;
  const scan = (line, index) =>
    fn(line.filter((_, i) => (i === index ? !isExclusive : i > index === Boolean(isReversed))));
  return defineCase(kernel, variant, [input], (x) => run(x, ...args), mapLines(scan, axis));
}

function multiplyMatrices(a, b, transposeA, transposeB) {
  const orient = (pair, isTransposed) => (isTransposed ? pair.toReversed() : pair);
  const [rowCount, innerSize] = orient(a.shape.slice(-2), transposeA);
  const [, columnCount] = orient(b.shape.slice(-2), transposeB);
  const batchShape = broadcastShapes([a, b].map(({ shape }) => shape.slice(0, -2)));
  return generate([...batchShape, rowCount, columnCount], (index) => {
    const [batch, [row, column]] = [index.slice(0, -2), index.slice(-2)];
    return sum(
      range(innerSize).map(
        (k) =>
          a.getBroadcast([...batch, ...orient([row, k], transposeA)]) *
          b.getBroadcast([...batch, ...orient([k, column], transposeB)]),
      ),
    );
  });
}

function defineEinsum(equation) {
  const sizes = { a: 2, b: 2, i: 2, j: 3, k: 4, l: 3 };
  const [terms, output] = equation.split('->');
  const labelLists = terms.split(',').map((term) => [...term]);
  const summed = [...new Set(labelLists.flat())].filter((label) => !output.includes(label));
  const labels = [...output, ...summed];
  const getShape = (list) => [...list].map((label) => sizes[label]);
  const reference = (...operands) =>
    generate(getShape(output), (outer) =>
      sum(
        listIndices(getShape(summed)).map((inner) => {
          const index = [...outer, ...inner];
          return computeProduct(
            operands.map((x, position) =>
              x.get(labelLists[position].map((label) => index[labels.indexOf(label)])),
            ),
          );
        }),
      ),
    );
  return defineCase(
    'Einsum',
    equation,
    labelLists.map(getShape),
    (...operands) => tf.einsum(equation, ...operands),
    reference,
  );
}

const defineCrossEntropy = (variant, labels, smoothing) =>
  defineCase(
    'softmaxCrossEntropy',
    variant,
    [labels, labels.shape ?? labels],
    (targets, logits) =>
      tf.losses.softmaxCrossEntropy(targets, logits, undefined, smoothing, tf.Reduction.NONE),
    (targets, logits) => {
      const computeTerm = (target, logarithm) =>
        -logarithm * (target * (1 - smoothing) + smoothing / logits.shape.at(-1));
      return reduce(
        sum,
        mapElements(computeTerm)(targets, mapLines(computeLogSoftmax)(logits)),
        -1,
      );
    },
  );

const createIntegers = () => createConstant([4, -1, 2, -3, 7, 6], 'int32', [2, 3]);

export const REDUCTION_CASES = [
  ...['Sum', 'Mean', 'Max', 'Min', 'Prod'].flatMap((kernel) => [
    ...[[], [0], [-1, true], [[-1, 0]], [-2]].map((args) => defineReduction(kernel, args)),
    defineReduction(kernel, [0], createIntegers(), 'of int32'),
  ]),
  ...['ArgMax', 'ArgMin'].flatMap((kernel) =>
    [[0], [-1]].map((args) => defineReduction(kernel, args)),
  ),
  ...['Max', 'Min'].map((kernel) =>
    defineReduction(kernel, [1], new NdArray([2, 3], [1, 1, 0, 2, 3, 2]), 'with ties'),
  ),
  defineReduction('Prod', [1], new NdArray([3, 3], [2, 0, 3, 0, 0, 4, 1, 2, 3]), 'with zeros'),
  ...[[0], [1, true], [2, false, true], [-1], [-3, true, true]].map((args) =>
    defineScan('Cumsum', tf.cumsum, sum, args),
  ),
  defineScan('Cumsum', tf.cumsum, sum, [0], createIntegers(), 'of int32'),
  defineScan('Cumprod', tf.cumprod, computeProduct, [1]),
  defineCase(
    'Softmax',
    '',
    [[2, 2, 3]],
    tf.softmax,
    mapLines((...args) => Math.exp(computeLogSoftmax(...args))),
  ),
  defineCase('logSoftmax', '', [[2, 2, 3]], tf.logSoftmax, mapLines(computeLogSoftmax)),
  defineCrossEntropy('with an ignored row', new NdArray([2, 3], [0, 1, 0, 0, 0, 0]), 0),
  defineCrossEntropy('with smoothing in NHWC', [1, 2, 2, 3], 0.2),
  defineCase(
    'LRN',
    '',
    [[1, 2, 2, 5]],
    (x) => tf.localResponseNormalization(x, 1, 2, 0.7, 0.6),
    mapLines(
      (line, index) =>
        line[index] /
        (2 + 0.7 * sum(line.slice(Math.max(index - 1, 0), index + 2).map((x) => x * x))) ** 0.6,
    ),
  ),
  ...[
    [[3], [3], [3], [3]],
    [[3], [3]],
    [
      [2, 1],
      [2, 1],
      [2, 3],
      [1, 3],
    ],
  ].map((shapes) =>
    defineCase(
      'FusedBatchNorm',
      shapes,
      [[2, 2, 2, 3], ...shapes],
      (x, mean, variance, offset, scale) => tf.batchNorm(x, mean, variance, offset, scale, 1.5),
      mapElements(
        (x, mean, variance, offset = 0, scale = 1) =>
          ((x - mean) / Math.sqrt(variance + 1.5)) * scale + offset,
      ),
    ),
  ),
];

export const PRODUCT_CASES = [
  ...[
    [[2, 3], [3, 4], false, false],
    [[2, 3, 2], [2, 3, 4], true, false],
    [[2, 2, 3], [4, 3], false, true],
    [[3, 2], [2, 4, 3], true, true],
    [[2, 1, 2, 3], [1, 3, 3, 2], false, false],
  ].map((args) =>
    defineCase(
      'BatchMatMul',
      args,
      args.slice(0, 2),
      (a, b) => tf.matMul(a, b, ...args.slice(2)),
      (a, b) => multiplyMatrices(a, b, ...args.slice(2)),
    ),
  ),
  ...['linear', 'relu'].map((activation) =>
    defineCase(
      'fused.matMul',
      activation,
      [[2, 3], [4, 3], [4]],
      (a, b, bias) => tf.fused.matMul({ a, b, bias, transposeB: true, activation }),
      (a, b, bias) =>
        mapElements((y, shift) => Math.max(y + shift, activation === 'relu' ? 0 : -Infinity))(
          multiplyMatrices(a, b, false, true),
          bias,
        ),
    ),
  ),
  ...[
    'ij,jk->ik',
    'bij,bkj->kbi',
    'ijk->ki',
    'i,j->ji',
    'ij,ij->',
    'ij,jk,kl->li',
    'abij,jk->aik',
  ].map(defineEinsum),
];
