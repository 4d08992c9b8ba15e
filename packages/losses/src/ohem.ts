import { withoutGradient } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { defineLossFactory } from './factory.js';
import { indicator, weightedMean } from './pixels.js';

export interface OhemOptions {
  /** One for each class. They apply after the pixels are chosen. */
  weights?: readonly number[];
  /** A pixel is hard when its true class gets less probability than this: 0.7 by default. */
  threshold?: number;
  /** The least share of the valid pixels that is kept: 1/16 by default. */
  least?: number;
}

/** 1 for each of the hardest pixels. Those that tie for the last places share them. */
function hardest(surprise: tf.Tensor, valid: tf.Tensor, share: number): tf.Tensor {
  const ranks = tf.add(surprise, tf.sub(valid, 1));
  const count = tf.ceil(tf.mul(tf.sum(valid), share));
  // The count depends on the labels, and the size of a graph's tensor cannot.
  const top = tf.topk(ranks, Math.min(Math.ceil(share * ranks.size) + 1, ranks.size)).values;
  const last = tf.gather(top, tf.cast(tf.reshape(tf.maximum(tf.sub(count, 1), 0), [1]), 'int32'));
  const [above, tied] = [tf.greater(ranks, last), tf.equal(ranks, last)].map(indicator);
  return tf.add(above, tf.mul(tied, tf.div(tf.sub(count, tf.sum(above)), tf.sum(tied))));
}

/**
 * Cross-entropy over the hard pixels alone, or over the hardest few when there are fewer. Online
 * hard example mining: Shrivastava et al., 2016.
 */
export const ohem = defineLossFactory<OhemOptions>(
  'ohem',
  { weights: 'classes', threshold: 1, least: 1 },
  (pixels, options) => {
    const { weights, threshold = 0.7, least = 1 / 16 } = options;
    const surprise = pixels.surprise();
    const chosen = withoutGradient(() => {
      const hard = indicator(tf.greater(surprise, -Math.log(threshold)));
      return tf.maximum(hard, hardest(surprise, pixels.valid, least));
    });
    return weightedMean(surprise, tf.mul(chosen, pixels.byClass(weights)));
  },
);
