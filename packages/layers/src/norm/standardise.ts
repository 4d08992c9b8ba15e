import * as tf from '@tensorflow/tfjs-core';

/** (x − mean) / √(variance + 1e-5) over these axes. */
export function standardise(x: tf.Tensor, axes: number[]): tf.Tensor {
  const centred = tf.sub(x, tf.mean(x, axes, true));
  return tf.mul(centred, tf.rsqrt(tf.add(tf.mean(tf.square(centred), axes, true), 1e-5)));
}
