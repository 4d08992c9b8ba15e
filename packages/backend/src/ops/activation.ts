import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { validateTensors } from './validation.js';

export const ReluGradient = defineOp<{ dy: tf.Tensor; y: tf.Tensor }, object>({
  name: 'SegReluGradient',
  shapes: ({ dy }) => [dy.shape],
  portable: ({ dy, y }) => tf.mul(dy, tf.step(y)),
});

export const Relu = defineOp<{ x: tf.Tensor }, object, never>({
  name: 'SegRelu',
  shapes: ({ x }) => [x.shape],
  portable: ({ x }) => tf.relu(x),
  gradient: {
    outputs: [0],
    of: (dy, { outputs: [y] }) => ({ x: () => ReluGradient.run({ dy, y }, {})[0] }),
  },
});

/** max(x, 0). Its gradient is one kernel, where that of `tf.relu` is several. */
export function relu(x: tf.Tensor): tf.Tensor {
  validateTensors('relu', { x });
  return Relu.run({ x }, {})[0];
}

/** An activation that an inference pass has merged into the op before it. */
export interface Fused {
  activation?: 'relu';
}

/** What is left of a convolution once it has its sums. */
export function finish(
  sum: tf.Tensor,
  bias: tf.Tensor | undefined,
  { activation }: Fused,
): tf.Tensor {
  const y = bias ? tf.add(sum, bias) : sum;
  return activation ? tf.relu(y) : y;
}

export const SiluGradient = defineOp<Record<'dy' | 'x' | 'y', tf.Tensor>, object>({
  name: 'SegSiluGradient',
  shapes: ({ dy }) => [dy.shape],
  portable({ dy, x }) {
    const gate = tf.sigmoid(x);
    return tf.mul(tf.mul(dy, gate), tf.add(tf.mul(x, tf.sub(1, gate)), 1));
  },
});

export const Silu = defineOp<{ x: tf.Tensor }, object>({
  name: 'SegSilu',
  shapes: ({ x }) => [x.shape],
  portable: ({ x }) => tf.mul(x, tf.sigmoid(x)),
  gradient: {
    inputs: ['x'],
    outputs: [0],
    of: (dy, { x, outputs: [y] }) => ({ x: () => SiluGradient.run({ dy, x, y }, {})[0] }),
  },
});

/** x · sigmoid(x) */
export function silu(x: tf.Tensor): tf.Tensor {
  validateTensors('silu', { x });
  return Silu.run({ x }, {})[0];
}
