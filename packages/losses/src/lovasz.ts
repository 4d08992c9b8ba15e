import { takeRows, withoutGradient } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { defineLossFactory } from './factory.js';
import { weightedMean } from './pixels.js';

/** For [classes, pixels] sorted by error: how much each pixel's error adds to 1 − IoU. */
function jaccardSteps(truth: tf.Tensor): tf.Tensor {
  const total = tf.sum(truth, 1, true);
  const union = tf.add(total, tf.cumsum(tf.sub(1, truth), 1));
  const before = tf.sub(union, tf.sub(1, truth));
  const left = tf.sub(total, tf.cumsum(truth, 1));
  // In closed form, since float32 cannot take the difference of two nearly equal IoUs.
  const ofFalse = tf.div(
    tf.add(left, tf.step(tf.sub(0.5, before))),
    tf.mul(union, tf.maximum(before, 1)),
  );
  return tf.add(tf.div(truth, union), tf.mul(tf.sub(1, truth), ofFalse));
}

/**
 * The Lovász extension of 1 − IoU at the errors |t − p|, over the whole batch: of the foreground
 * for one logit, else the mean over the classes that are present. Berman et al., 2018.
 */
export const lovasz = defineLossFactory<object>('lovasz', {}, (pixels) => {
  const truth = tf.transpose(pixels.truth);
  const [classes, count] = truth.shape;
  const errors = tf.add(
    truth,
    tf.mul(tf.transpose(pixels.probabilities()), tf.sub(1, tf.mul(truth, 2))),
  );
  const starts = tf.reshape(tf.range(0, classes * count, count, 'int32'), [-1, 1]);
  const order = withoutGradient(() => tf.add(tf.topk(errors, count).indices, starts));
  const sorted = (values: tf.Tensor) =>
    tf.reshape(takeRows(tf.reshape(values, [-1, 1]), order), truth.shape);
  const losses = tf.sum(tf.mul(sorted(errors), jaccardSteps(sorted(truth))), 1);
  return weightedMean(losses, classes === 1 ? tf.ones([1]) : tf.max(truth, 1));
});
