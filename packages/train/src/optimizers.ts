import { adamStep } from '@seg/backend';
import { rules, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { describe } from './describe.js';

/** One step of an optimiser, given for all parameters and then applied to each. */
type Rule = (step: {
  rate: tf.Tensor;
  /** 1 at the first step. */
  count: tf.Tensor;
}) => (parameter: tf.Variable, gradient: tf.Tensor, slots: tf.Variable[]) => void;

export interface Optimizer {
  /** What logs show, and what a resumed run compares. */
  description: string;
  /** The learning rate, before the schedule scales it. */
  rate: number;
  /** The names of the values that it keeps for each parameter. They start at zero. */
  slots: string[];
  rule: Rule;
}

const withDecay = (gradient: tf.Tensor, parameter: tf.Tensor, weightDecay: number): tf.Tensor =>
  weightDecay ? tf.add(gradient, tf.mul(parameter, weightDecay)) : gradient;

export interface SgdOptions {
  rate?: number;
  momentum?: number;
  weightDecay?: number;
}

const DECAY_FACTOR = rules.number({ min: 0, below: 1 });
const SHARED_RULES = { rate: rules.number({ min: 0 }), weightDecay: rules.number({ min: 0 }) };

/** v ← momentum·v + g + weightDecay·w, then w ← w − rate·v. */
export function sgd(options: SgdOptions = {}): Optimizer {
  validateOptions('sgd', options, { ...SHARED_RULES, momentum: DECAY_FACTOR });
  const { rate = 0.01, momentum = 0.9, weightDecay = 0 } = options;
  return {
    description: describe('sgd', { rate, momentum, weightDecay }),
    rate,
    slots: ['velocity'],
    rule:
      (step) =>
      (parameter, gradient, [velocity]) => {
        velocity.assign(
          tf.add(tf.mul(velocity, momentum), withDecay(gradient, parameter, weightDecay)),
        );
        parameter.assign(tf.sub(parameter, tf.mul(velocity, step.rate)));
      },
  };
}

export interface AdamOptions {
  rate?: number;
  betas?: [number, number];
  epsilon?: number;
  weightDecay?: number;
}

function adaptive(name: 'adam' | 'adamw', options: AdamOptions): Optimizer {
  const decoupled = name === 'adamw';
  validateOptions(decoupled ? 'adamW' : 'adam', options, {
    ...SHARED_RULES,
    betas: rules.array(DECAY_FACTOR, 2),
    epsilon: rules.number({ min: 0 }),
  });
  const {
    rate = 0.001,
    betas = [0.9, 0.999],
    epsilon = 1e-8,
    weightDecay = decoupled ? 0.01 : 0,
  } = options;
  const rule: Rule = (step) => {
    // 1 − β^t, in a form that keeps its digits when β is near 1.
    const [first, second] = betas.map((beta) =>
      tf.neg(tf.expm1(tf.mul(step.count, Math.log(beta)))),
    );
    // The corrections go into scalars, which spares two passes over every parameter.
    const size = tf.div(tf.mul(step.rate, tf.sqrt(second)), first);
    const floor = tf.mul(tf.sqrt(second), epsilon);
    const kept = tf.sub(1, tf.mul(step.rate, weightDecay));
    return (parameter, raw, [mean, square]) => {
      const gradient = decoupled ? raw : withDecay(raw, parameter, weightDecay);
      const start = decoupled && weightDecay ? tf.mul(parameter, kept) : parameter;
      adamStep(
        { parameter: start, gradient, size, floor },
        { betas, variables: [parameter, mean, square] },
      );
    };
  };
  const description = describe(name, { rate, betas, epsilon, weightDecay });
  return { description, rate, slots: ['mean', 'square'], rule };
}

/** Kingma and Ba, 2015. Weight decay is added to the gradient. */
export const adam = (options: AdamOptions = {}): Optimizer => adaptive('adam', options);

/** Loshchilov and Hutter, 2019. Weight decay shrinks the weights directly. */
export const adamW = (options: AdamOptions = {}): Optimizer => adaptive('adamw', options);
