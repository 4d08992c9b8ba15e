import * as tf from '@tensorflow/tfjs-core';
import { defineLossFactory } from './factory.js';
import { perWeight, weightedMean } from './pixels.js';

export interface CrossEntropyOptions {
  /** One for each class, background first. The mean is weighted by them too, as in PyTorch. */
  weights?: readonly number[];
  /** The share of each label that is spread over all classes: 0 by default. */
  smoothing?: number;
}

/** The mean of −log p, where p is the probability given to the true class. */
export const crossEntropy = defineLossFactory<CrossEntropyOptions>(
  'cross-entropy',
  { weights: 'classes', smoothing: 1 },
  ({ surprise, meanSurprise, byClass }, options) => {
    const { smoothing = 0 } = options;
    const weights = byClass(options.weights);
    const sharp = weightedMean(surprise(), weights);
    if (!smoothing) return sharp;
    const spread = perWeight(meanSurprise(options.weights), weights);
    return tf.add(tf.mul(sharp, 1 - smoothing), tf.mul(spread, smoothing));
  },
);

/** Binary cross-entropy, which is what `crossEntropy` comes to for one logit. */
export const bce = crossEntropy;
