import { maxPool, relu, type Pair } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { defineLossFactory } from './factory.js';
import { overlapLoss, smoothRatio, type OverlapOptions } from './overlap.js';

export interface ClDiceOptions extends OverlapOptions {
  /** At least half the width of the widest crack, in pixels: 5 by default. */
  iterations?: number;
  /** The skeletons' share of the loss; the rest is Dice. 0.5 by default. */
  alpha?: number;
}

const largest = (x: tf.Tensor, size: Pair) =>
  maxPool(x, size, { stride: 1, padding: [size[0] >> 1, size[1] >> 1] });

function erode(x: tf.Tensor): tf.Tensor {
  const negative = tf.neg(x);
  return tf.neg(tf.maximum(largest(negative, [3, 1]), largest(negative, [1, 3])));
}

/** What an opening removes at each stage of erosion: the shape's middle line, differentiably. */
function softSkeleton(image: tf.Tensor, iterations: number): tf.Tensor {
  let skeleton: tf.Tensor | undefined;
  for (let stage = 0, shape = image; stage <= iterations; stage++) {
    const eroded = erode(shape);
    const ridge = relu(tf.sub(shape, largest(eroded, [3, 3])));
    skeleton = skeleton ? tf.add(skeleton, relu(tf.sub(ridge, tf.mul(skeleton, ridge)))) : ridge;
    shape = eroded;
  }
  return skeleton!;
}

/**
 * (1 − α) · Dice + α · (1 − the harmonic mean of how much of the predicted skeleton lies in the
 * truth, and of the true skeleton in the prediction). The skeletons keep thin cracks connected, but
 * are blind to a broad false area, which Dice sees. Shit et al., 2021.
 */
export const clDice = defineLossFactory<ClDiceOptions>(
  'cl-dice',
  { iterations: 50, alpha: 1, smooth: Infinity },
  (pixels, options) => {
    const { shape, probabilities, truth } = pixels;
    const { iterations = 5, alpha = 0.5, smooth = 1 } = options;
    function shareInside(marked: tf.Tensor, other: tf.Tensor): tf.Tensor {
      const skeleton = tf.reshape(softSkeleton(tf.reshape(marked, shape), iterations), other.shape);
      return smoothRatio(tf.sum(tf.mul(skeleton, other), 0), tf.sum(skeleton, 0), smooth);
    }
    const found = probabilities();
    const [precision, recall] = [shareInside(found, truth), shareInside(truth, found)];
    const harmonic = tf.div(tf.mul(tf.mul(precision, recall), 2), tf.add(precision, recall));
    const dice = overlapLoss(pixels, 0.5, 0.5, smooth / 2);
    return tf.add(tf.mul(dice, 1 - alpha), tf.mul(tf.mean(tf.sub(1, harmonic)), alpha));
  },
);
