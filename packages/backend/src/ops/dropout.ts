import { rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { validateTensors } from './validation.js';

/** MurmurHash3's finaliser, as the shift and the factor of each step. */
export const HASH_STEPS = [
  [16, 0x85ebca6b],
  [13, 0xc2b2ae35],
  [16, 1],
];

/** A hash of the place and the seed, which a GPU can compute for every value at once. */
function uniformAt(place: number, seed: Iterable<number>): number {
  let hash = place;
  // The place is hashed alone first; otherwise near seeds would give the same numbers, swapped about.
  for (const part of [0, ...seed]) {
    hash ^= part;
    for (const [shift, factor] of HASH_STEPS) hash = Math.imul(hash ^ (hash >>> shift), factor);
  }
  return (hash >>> 8) / 2 ** 24;
}

export const Uniform = defineOp<{ seed: tf.Tensor }, { shape: number[] }>({
  name: 'SegUniform',
  shapes({ seed }, { shape }) {
    if (seed.dtype !== 'int32' || !tf.util.arraysEqual(seed.shape, [2])) {
      throw new Error(`Expected a seed of int32[2], got ${seed.dtype}[${seed.shape.join(', ')}].`);
    }
    return [shape];
  },
  // A kernel runs again at each call of a compiled function, so it may read its seed.
  portable({ seed }, { shape }) {
    const parts = [...seed.dataSync()];
    const values = new Float32Array(tf.util.sizeFromShape(shape)).map((_, at) =>
      uniformAt(at, parts),
    );
    return tf.tensor(values, shape);
  },
});

/** Random numbers from 0 to 1, fixed by the backend and by `seed`, an int32 tensor of two. */
export function uniform(shape: number[], seed: tf.Tensor): tf.Tensor {
  validateArgument('uniform', 'shape', shape, rules.array(rules.integer({ min: 0 })));
  validateTensors('uniform', { seed });
  return Uniform.run({ seed }, { shape })[0];
}

/** Zeroes each value with probability `rate`, and scales the rest to keep the mean. */
export function dropout(x: tf.Tensor, rate: number, seed: tf.Tensor): tf.Tensor {
  validateTensors('dropout', { x, seed });
  validateArgument('dropout', 'rate', rate, rules.number({ min: 0, below: 1 }));
  return tf.tidy(() => {
    const kept = tf.cast(tf.greaterEqual(uniform(x.shape, seed), rate), 'float32');
    return tf.mul(x, tf.div(kept, 1 - rate));
  });
}
