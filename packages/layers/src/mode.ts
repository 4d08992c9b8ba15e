import { createRule, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';

/** How one forward pass runs. Layers hand it on to the layers that they call. */
export type Mode = ({ training: false } | { training: true; nextSeed(): tf.Tensor }) & {
  /** A network should give its auxiliary logits too. */
  auxiliary?: boolean;
  /** A network that sees the image smaller may give its logits at that size, which makes the loss cheaper. */
  coarse?: boolean;
};

const SEED = createRule(
  "an int32 scalar, such as tf.scalar(0, 'int32')",
  (value) => value instanceof tf.Tensor && value.dtype === 'int32' && value.rank === 0,
);

export const INFERENCE: Mode = { training: false };

/**
 * The mode for one training pass. `seed` is an int32 scalar that differs from step to step;
 * each random layer gets its own stream of it.
 */
export function training(seed: tf.Tensor): Mode {
  validateArgument('training', 'seed', seed, SEED);
  let stream = 0;
  return {
    training: true,
    auxiliary: true,
    nextSeed: () => tf.stack([seed, tf.scalar(stream++, 'int32')]),
  };
}

/** A module that takes one feature map to another. */
export interface Layer {
  forward(x: tf.Tensor, mode: Mode): tf.Tensor;
}
