import * as tf from '@tensorflow/tfjs-core';
import { defineLossFactory } from './factory.js';
import { weightedMean } from './pixels.js';

export interface FocalOptions {
  /** How much easy pixels are played down: 2 by default. */
  gamma?: number;
  /** One factor for each class, such as [0.75, 0.25]. */
  alpha?: readonly number[];
}

/** The mean of −α (1 − p)^γ log p. Lin et al., 2017. */
export const focal = defineLossFactory<FocalOptions>(
  'focal',
  { gamma: Infinity, alpha: 'classes' },
  (pixels, options) => {
    const surprise = pixels.surprise();
    // At exactly 0, a power under 1 has no finite gradient.
    const doubt = tf.maximum(tf.sub(1, tf.exp(tf.neg(surprise))), 1e-12);
    const losses = tf.mul(tf.pow(doubt, options.gamma ?? 2), surprise);
    return weightedMean(tf.mul(losses, pixels.byClass(options.alpha)), pixels.valid);
  },
);
