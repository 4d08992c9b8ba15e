import * as tf from '@tensorflow/tfjs-core';

type Operand = tf.Tensor | tf.TensorLike;

/**
 * `tf.losses.softmaxCrossEntropy`. The built-in one takes the class count for smoothing from axis 1,
 * and its gradient is wrong for `labels`, and for rows whose labels do not sum to 1.
 */
export const computeSoftmaxCrossEntropy = (
  labels: Operand,
  logits: Operand,
  weights?: Operand,
  labelSmoothing = 0,
  reduction?: tf.Reduction,
): tf.Tensor =>
  tf.tidy(() => {
    const [targets, scores] = [labels, logits].map((x) => tf.cast(x, 'float32'));
    tf.util.assertShapesMatch(targets.shape, scores.shape, 'Error in softmaxCrossEntropy: ');
    const smoothed =
      labelSmoothing > 0
        ? tf.add(tf.mul(targets, 1 - labelSmoothing), labelSmoothing / targets.shape.at(-1)!)
        : targets;
    const losses = tf.neg(tf.sum(tf.mul(smoothed, tf.logSoftmax(scores)), -1));
    return tf.losses.computeWeightedLoss(losses, weights, reduction);
  });
