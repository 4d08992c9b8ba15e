import * as tf from '@tensorflow/tfjs-core';
import { defineLossFactory } from './factory.js';
import type { Pixels } from './pixels.js';

// Sums run over the whole batch: of the foreground for one logit, else the mean over classes.

export interface OverlapOptions {
  /** Added above and below the fraction: 1 by default. */
  smooth?: number;
}

export interface TverskyOptions extends OverlapOptions {
  /** The cost of a false pixel: 0.3 by default. */
  alpha?: number;
  /** The cost of a missed pixel: 0.7 by default. */
  beta?: number;
}

/** (part + s) / (whole + s), which is 1 where both are 0. */
export function smoothRatio(part: tf.Tensor, whole: tf.Tensor, smooth: number): tf.Tensor {
  const added = Math.max(smooth, 1e-12);
  return tf.div(tf.add(part, added), tf.add(whole, added));
}

export function overlapLoss(
  { probabilities, truth }: Pixels,
  alpha: number,
  beta: number,
  smooth: number,
) {
  const found = probabilities();
  const hits = tf.sum(tf.mul(found, truth), 0);
  const [wrong, missed] = [found, truth].map((marked) => tf.sub(tf.sum(marked, 0), hits));
  const whole = tf.addN([hits, tf.mul(wrong, alpha), tf.mul(missed, beta)]);
  // A GPU's mean of ones is not quite 1, and its mean of zeros is 0.
  return tf.mean(tf.sub(1, smoothRatio(hits, whole, smooth)));
}

/** 1 − (2 Σ p·t + s) / (Σ p + Σ t + s). Milletari et al., 2016. */
export const dice = defineLossFactory<OverlapOptions>(
  'dice',
  { smooth: Infinity },
  (pixels, options) => overlapLoss(pixels, 0.5, 0.5, (options.smooth ?? 1) / 2),
);

/** 1 − (Σ p·t + s) / (Σ p + Σ t − Σ p·t + s): soft IoU. */
export const jaccard = defineLossFactory<OverlapOptions>(
  'jaccard',
  { smooth: Infinity },
  (pixels, options) => overlapLoss(pixels, 1, 1, options.smooth ?? 1),
);

/** 1 − (hits + s) / (hits + α · false + β · missed + s). Salehi et al., 2017. */
export const tversky = defineLossFactory<TverskyOptions>(
  'tversky',
  { alpha: Infinity, beta: Infinity, smooth: Infinity },
  (pixels, options) =>
    overlapLoss(pixels, options.alpha ?? 0.3, options.beta ?? 0.7, options.smooth ?? 1),
);
