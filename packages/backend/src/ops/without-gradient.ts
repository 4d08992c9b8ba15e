import * as tf from '@tensorflow/tfjs-core';

/**
 * Computes a tensor that gradients treat as a constant. Inside it, ops that have no gradient, such
 * as comparisons and `tf.topk`, may use tensors that depend on weights.
 */
export const withoutGradient = (compute: () => tf.Tensor): tf.Tensor =>
  tf.customGrad(() => ({ value: tf.clone(compute()), gradFunc: () => [] }))();
