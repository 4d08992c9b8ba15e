import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { validateTensors } from './validation.js';

export const UnpackBytes = defineOp<{ words: tf.Tensor }, object>({
  name: 'SegUnpackBytes',
  shapes({ words }) {
    if (words.dtype !== 'int32')
      throw new Error(`unpackBytes: expected words of dtype int32, got ${words.dtype}.`);
    return [[...words.shape, 4]];
  },
  // TensorFlow.js has no shift kernel, and its integer division is inexact above 2^24.
  portable({ words }) {
    const { buffer, byteOffset, byteLength } = words.dataSync();
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    return tf.tensor(new Float32Array(bytes), [...words.shape, 4]);
  },
});

/**
 * Splits int32 `words` of any shape into their unsigned bytes, least significant first.
 * TensorFlow.js has no uint8 dtype, so this is how pixels reach a device at one byte per value.
 *
 * @returns float32 values from 0 to 255, of shape `[...words.shape, 4]`.
 */
export function unpackBytes(words: tf.Tensor): tf.Tensor {
  validateTensors('unpackBytes', { words });
  return UnpackBytes.run({ words }, {})[0];
}
