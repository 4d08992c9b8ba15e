import * as ops from '@seg/backend';
import { node } from '@seg/backend-node';
import { webgpu } from '@seg/backend-webgpu';
import { dawn } from '@seg/backend-webgpu/node';
import { xla } from '@seg/backend-xla';
import { wasm } from '@seg/backend/wasm';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const [x, filter, vector] = [[1, 4, 4, 2], [1, 1, 2, 2], [2]].map((shape) => tf.ones(shape));
const weights = { scale: vector, shift: vector, mean: vector, variance: vector };

test.for([
  [
    'conv2d has no option "strides". Did you mean stride?',
    () => ops.conv2d(x, filter, { strides: 2 }),
  ],
  ['Invalid padding for conv2d', () => ops.conv2d(x, filter, { padding: 'same' })],
  ['Invalid options for conv2d: expected an object, got 2', () => ops.conv2d(x, filter, 2)],
  ['Invalid filter for conv2d: expected a tensor', () => ops.conv2d(x)],
  ['convTranspose2d has no option "groups"', () => ops.convTranspose2d(x, filter, { groups: 2 })],
  ['Invalid groups for deformConv2d', () => ops.deformConv2d(x, x, filter, { groups: 2 })],
  ['expected a bias of [2], got [1]', () => ops.deformConv2d(x, x, filter, { bias: tf.ones([1]) })],
  ['Invalid size for maxPool', () => ops.maxPool(x, 1.5)],
  ['expected less than size 2, got 2', () => ops.maxPool(x, 2, { padding: 2 })],
  ['avgPool has no option "ceil"', () => ops.avgPool(x, 2, { ceil: true })],
  ['Invalid size for adaptiveAvgPool', () => ops.adaptiveAvgPool(x, 0)],
  ['globalMean expects [batch, height, width, channels]', () => ops.globalMean(tf.ones([4, 4, 2]))],
  ['Invalid size for resize', () => ops.resize(x, [2.5, 2])],
  ['attention has no option "mask"', () => ops.attention(x, x, x, { mask: x })],
  ['Invalid key for axialAttention', () => ops.axialAttention({ query: x })],
  ['Invalid training for batchNorm', () => ops.batchNorm(x, weights, {})],
  ['Did you mean epsilon?', () => ops.batchNorm(x, weights, { training: false, eps: 1 })],
  [
    'Invalid mean for batchNorm: expected a variable',
    () => ops.batchNorm(x, weights, { training: true }),
  ],
  ['Invalid seed for dropout', () => ops.dropout(x, 0.5, 7)],
  [
    'int32 labels of [rows], got [2, 2] and float32 [2]',
    () => ops.surprise(tf.ones([2, 2]), vector),
  ],
  ['Invalid fn for compile', () => ops.compile({})],
  ['Did you mean eager?', () => ops.compile(tf.neg, { eagerly: true })],
  ['Invalid files.simd for wasm', () => wasm({ files: { plain: 'a.wasm' } })],
  ['Invalid device for node', () => node({ device: 'cuda' })],
  ['Invalid devices for xla: expected an integer ≥ 1, got 0', () => xla({ devices: 0 })],
  ['Invalid precision for xla', () => xla({ precision: 'fp16' })],
  ['Did you mean f16?', () => webgpu({ fp16: true })],
  ['Invalid tilings for dawn', () => dawn({ tilings: { large: {} } })],
])('throws: %s', ([message, call]) => expect(call).toThrow(message));

test('useBackend does not fall back from an argument that is not a starter', async () => {
  await expect(ops.useBackend('webgpu', wasm())).rejects.toThrow('such as wasm(), got "webgpu"');
  await expect(ops.useBackend(xla, wasm())).rejects.toThrow('pass wasm(), not wasm');
});

test('resize takes one number for a square', () =>
  expect(ops.resize(x, 3).shape).toEqual([1, 3, 3, 2]));
