import { kernels } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { type } from '../binding.js';
import { native } from './native.js';

/** Where each row's label lies among all the logits. */
const placesOf = (logits: tf.Tensor, labels: tf.Tensor): tf.Tensor =>
  tf.add(tf.range(0, logits.size, logits.shape[1], 'int32'), labels);

/** Around oneDNN's softmax, and with no one-hot tensor. */
export function registerSurprise(): void {
  native(kernels.Surprise, (_, { logits, labels }) => {
    const chosen = tf.gather(tf.reshape(logits, [-1]), placesOf(logits, labels));
    const probabilities = tf.softmax(logits);
    // From the likeliest class, since the label's own probability may round to 0.
    return [
      tf.sub(tf.sub(tf.max(logits, 1), chosen), tf.log(tf.max(probabilities, 1))),
      probabilities,
    ];
  });

  native(kernels.SurpriseGradient, (raw, { dy, probabilities, labels }) => {
    const all = tf.reshape(tf.mul(probabilities, tf.reshape(dy, [-1, 1])), [-1]);
    const places = tf.reshape(placesOf(probabilities, labels), [-1, 1]);
    const lessLabels = raw('TensorScatterSub', [all, places, dy], type('Tindices', 'int32'));
    return tf.reshape(lessLabels, probabilities.shape);
  });
}
