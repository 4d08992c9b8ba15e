import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';

/** `size` and `floor` are scalars. */
type Inputs = Record<'parameter' | 'mean' | 'square' | 'gradient' | 'size' | 'floor', tf.Tensor>;

export interface AdamAttrs {
  betas: [number, number];
  /** They are about to take the three results, so a backend may work in them. */
  variables: [parameter: tf.Variable, mean: tf.Variable, square: tf.Variable];
}

export const AdamStep = defineOp<Inputs, AdamAttrs>({
  name: 'SegAdamStep',
  shapes: ({ parameter: { shape } }) => [shape, shape, shape],
  portable({ parameter, gradient, size, floor, ...old }, { betas }) {
    const mean = tf.add(tf.mul(old.mean, betas[0]), tf.mul(gradient, 1 - betas[0]));
    const square = tf.add(tf.mul(old.square, betas[1]), tf.mul(tf.square(gradient), 1 - betas[1]));
    return [
      tf.sub(parameter, tf.mul(tf.div(mean, tf.add(tf.sqrt(square), floor)), size)),
      mean,
      square,
    ];
  },
});

/** Moves the two averages towards the gradient, and assigns parameter − size · mean / (√square + floor). */
export function adamStep(inputs: Omit<Inputs, 'mean' | 'square'>, attrs: AdamAttrs): void {
  const [, mean, square] = attrs.variables;
  AdamStep.run({ ...inputs, mean, square }, attrs).forEach((value, at) =>
    attrs.variables[at].assign(value),
  );
}
