import { relu, silu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';

/** x · Φ(x), with the exact normal distribution function, as in PyTorch. */
const gelu = (x: tf.Tensor): tf.Tensor =>
  tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1));

const ACTIVATIONS = { relu, relu6: tf.relu6, silu, gelu, none: (x: tf.Tensor) => x };

export type Activation = keyof typeof ACTIVATIONS;

export const ACTIVATION_NAMES = Object.keys(ACTIVATIONS);

export const activate = (x: tf.Tensor, activation: Activation): tf.Tensor =>
  ACTIVATIONS[activation](x);
