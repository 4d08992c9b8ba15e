import * as tf from '@tensorflow/tfjs-core';

/** [N, H, W, heads · d] → [N · heads, H · W, d] */
export function splitHeads(x: tf.Tensor, heads: number): tf.Tensor {
  const [batch, height, width] = x.shape;
  const parted = tf.transpose(tf.reshape(x, [batch, height * width, heads, -1]), [0, 2, 1, 3]);
  return tf.reshape(parted, [batch * heads, height * width, -1]);
}

/** The way back, to a map of this shape. */
export function mergeHeads(x: tf.Tensor, shape: number[]): tf.Tensor {
  const parted = tf.reshape(x, [shape[0], -1, ...x.shape.slice(1)]);
  return tf.reshape(tf.transpose(parted, [0, 2, 1, 3]), shape);
}
