import { compile } from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import { test } from 'vitest';
import { expectClose, seeded } from '../../../scripts/testing/oracle.js';

const unary =
  'abs atan ceil cos elu erf exp expm1 floor leakyRelu logSigmoid logSoftmax neg relu relu6 round selu sigmoid sign sin softmax softplus square step tanh';
const positive = 'log log1p reciprocal rsqrt sqrt';
const binary = 'add sub mul div';
const unbroadcast = 'maximum minimum squaredDifference';
const reducing = 'sum mean max min logSumExp';
const each = (names, make) =>
  Object.fromEntries(names.split(' ').map((name) => [name, make(tf[name])]));
const rows = (x) => tf.reshape(x, [-1, 4]);

/** Users mix stock ops into their layers. These take [2, 5, 6, 4], and have a gradient. */
const DIFFERENTIABLE = {
  ...each(unary, (op) => (x) => op(x)),
  ...each(positive, (op) => (x) => op(tf.add(x, 2))),
  ...each(binary, (op) => (x) => op(x, tf.add(tf.mean(x, [1, 2], true), 0.5))),
  ...each(unbroadcast, (op) => (x) => op(x, tf.reverse(x, 3))),
  ...each(reducing, (op) => (x) => op(x, [1, 2])),
  pow: (x) => tf.pow(tf.add(x, 2), 1.5),
  clipByValue: (x) => tf.clipByValue(x, -0.5, 0.5),
  where: (x) => tf.where(tf.greaterEqual(x, 0), x, tf.mul(x, 0.1)),
  moments: (x) => tf.moments(x, [0, 1, 2]).variance,
  norm: (x) => tf.norm(x, 2, 3),
  matMul: (x) => tf.matMul(rows(x), rows(x), true),
  batchMatMul: (x) => tf.matMul(x, x, false, true),
  transpose: (x) => tf.transpose(x, [0, 3, 1, 2]),
  concat: (x) => tf.concat([x, tf.square(x)], 3),
  split: (x) => tf.mul(...tf.split(x, 2, 3)),
  stack: (x) => tf.stack(tf.unstack(x).reverse(), 2),
  slice: (x) => tf.slice(x, [0, 1, 2], [-1, 3, 2]),
  pad: (x) =>
    tf.pad(
      x,
      [
        [0, 0],
        [1, 2],
        [0, 1],
        [0, 0],
      ],
      3,
    ),
  mirrorPad: (x) =>
    tf.mirrorPad(
      x,
      [
        [0, 0],
        [1, 2],
        [0, 1],
        [0, 0],
      ],
      'reflect',
    ),
  tile: (x) => tf.tile(x, [1, 2, 1, 1]),
  reverse: (x) => tf.reverse(x, [1, 2]),
  expandDims: (x) => tf.squeeze(tf.expandDims(x, 1)),
  cumsum: (x) => tf.cumsum(x, 3),
  avgPool: (x) => tf.avgPool(x, 2, 2, 'valid'),
  maxPool: (x) => tf.maxPool(x, 2, 2, 'same'),
  conv2d: (x) => tf.conv2d(x, seeded(1, [3, 3, 4, 2]), 1, 'same'),
  batchNorm: (x) => tf.batchNorm(x, tf.zeros([4]), tf.ones([4]), seeded(1, [4]), seeded(2, [4])),
};

const FORWARD_ONLY = {
  argMax: (x) => tf.argMax(x, 3),
  oneHot: (x) => tf.oneHot(tf.argMax(x, 3), 4),
  gather: (x) => tf.gather(rows(x), tf.argMax(rows(x), 1)),
  topk: (x) => tf.topk(x, 2).values,
  topkIndices: (x) => tf.topk(x, 2).indices,
  any: (x) => tf.any(tf.logicalAnd(tf.less(x, 0.9), tf.logicalNot(tf.lessEqual(x, 0.7))), 3),
  prod: (x) => tf.prod(x, 3),
  stridedSlice: (x) => tf.stridedSlice(x, [0, 0, 1, 0], [2, 5, 6, 4], [1, 2, 2, 1]),
  depthToSpace: (x) => tf.depthToSpace(x, 2),
  depthwiseConv2d: (x) => tf.depthwiseConv2d(x, seeded(1, [3, 3, 4, 1]), 1, 'same'),
  conv2dTranspose: (x) =>
    tf.conv2dTranspose(x, seeded(1, [2, 2, 3, 4]), [2, 10, 12, 3], 2, 'valid'),
  fusedConv2d: (x) =>
    tf.fused.conv2d({
      x,
      filter: seeded(1, [1, 1, 4, 2]),
      strides: 1,
      pad: 'same',
      bias: seeded(2, [2]),
      activation: 'relu',
    }),
  fusedMatMul: (x) =>
    tf.fused.matMul({ a: rows(x), b: seeded(1, [4, 3]), bias: seeded(2, [3]), activation: 'relu' }),
  resizeNearestNeighbor: (x) => tf.image.resizeNearestNeighbor(x, [10, 12]),
  range: (x) => tf.mul(x, tf.add(tf.range(0, 4), tf.linspace(0, 1, 4))),
  broadcastTo: (x) => tf.broadcastTo(tf.mean(x, [1, 2], true), x.shape),
};

async function expectCompiledEqualsEager(fn) {
  const [x, compiled] = [seeded(0, [2, 5, 6, 4]), compile(fn)];
  await expectClose(await compiled(x), fn(x));
  compiled.dispose();
}

test.for(Object.entries({ ...DIFFERENTIABLE, ...FORWARD_ONLY }))('tf.%s compiles', ([, fn]) =>
  expectCompiledEqualsEager(fn),
);

test.for(Object.entries(DIFFERENTIABLE))('the gradient of tf.%s compiles', ([, fn]) =>
  expectCompiledEqualsEager(tf.grad((x) => tf.sum(tf.sin(fn(x))))),
);
