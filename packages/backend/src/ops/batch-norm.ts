import { rules, validateArgument, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { checkPerChannel, scaleShift, sumPerChannel } from './scale-shift.js';
import { validateTensors, VARIABLE_RULE } from './validation.js';

const pixelCount = (x: tf.Tensor): number => x.size / x.shape[3]!;

/** Turns the variance of a sample into an estimate of its population's. */
export const besselFactor = (x: tf.Tensor): number =>
  pixelCount(x) / Math.max(pixelCount(x) - 1, 1);

export interface Statistics {
  mean: tf.Tensor;
  /** With Bessel's correction, as the running variance takes it. */
  variance: tf.Tensor;
}

const inverseDeviation = (x: tf.Tensor, variance: tf.Tensor, epsilon: number): tf.Tensor =>
  tf.rsqrt(tf.add(tf.div(variance, besselFactor(x)), epsilon));

/** By known statistics, in one pass. `inverse` is of the deviation. */
function normalise(
  x: tf.Tensor,
  { scale, shift, mean }: Record<'scale' | 'shift' | 'mean', tf.Tensor>,
  inverse: tf.Tensor,
): tf.Tensor {
  const gain = tf.mul(scale, inverse);
  return scaleShift(x, gain, tf.sub(shift, tf.mul(mean, gain)));
}

/** Gives the gradients of x, scale and shift. */
export const BatchNormGradient = defineOp<
  { dy: tf.Tensor; x: tf.Tensor; scale: tf.Tensor } & Statistics,
  { epsilon: number }
>({
  name: 'SegBatchNormGradient',
  shapes: ({ x, scale }) => [x.shape, scale.shape, scale.shape],
  portable({ dy, x, scale, mean, variance }, { epsilon }) {
    const inverse = inverseDeviation(x, variance, epsilon);
    const normal = tf.mul(tf.sub(x, mean), inverse);
    const dScale = sumPerChannel(tf.mul(dy, normal));
    const dShift = sumPerChannel(dy);
    const count = pixelCount(x);
    const explained = tf.add(tf.mul(normal, tf.div(dScale, count)), tf.div(dShift, count));
    return [tf.mul(tf.sub(dy, explained), tf.mul(scale, inverse)), dScale, dShift];
  },
});

/** Normalises by the batch's own statistics. Gives y, then those statistics. */
export const BatchNorm = defineOp<
  { x: tf.Tensor; scale: tf.Tensor; shift: tf.Tensor },
  { epsilon: number },
  'x' | 'scale'
>({
  name: 'SegBatchNorm',
  shapes({ x, scale, shift }) {
    checkPerChannel('batchNorm', x, { scale, shift });
    return [x.shape, scale.shape, scale.shape];
  },
  portable({ x, scale, shift }, { epsilon }) {
    const mean = tf.div(sumPerChannel(x), pixelCount(x));
    const centred = tf.sub(x, mean);
    const variance = tf.mul(sumPerChannel(tf.square(centred)), besselFactor(x) / pixelCount(x));
    const gain = tf.mul(scale, inverseDeviation(x, variance, epsilon));
    return [scaleShift(centred, gain, shift), mean, variance];
  },
  gradient: {
    inputs: ['x', 'scale'],
    outputs: [1, 2],
    of(dy, { x, scale, outputs: [mean, variance] }, attrs) {
      const [dx, dScale, dShift] = BatchNormGradient.run({ dy, x, scale, mean, variance }, attrs);
      return { x: () => dx, scale: () => dScale, shift: () => dShift };
    },
  },
});

/** The y of `BatchNorm` again, from the statistics that it gave. */
export const Renormalise = defineOp<
  Record<'x' | 'scale' | 'shift', tf.Tensor> & Statistics,
  { epsilon: number }
>({
  name: 'SegRenormalise',
  shapes: ({ x }) => [x.shape],
  portable: ({ x, variance, ...weights }, { epsilon }) =>
    normalise(x, weights, inverseDeviation(x, variance, epsilon)),
});

export interface BatchNormWeights {
  scale: tf.Tensor;
  shift: tf.Tensor;
  mean: tf.Variable;
  variance: tf.Variable;
}

export interface BatchNormOptions {
  /** Normalise by the batch and update the running statistics, instead of using them. */
  training: boolean;
  epsilon?: number;
  /** The batch's share in the new running statistics. */
  momentum?: number;
}

const OPTION_RULES = {
  training: rules.boolean,
  epsilon: rules.number({ min: 0 }),
  momentum: rules.number({ min: 0, max: 1 }),
};

/** (x − mean) / √(variance + ε) · scale + shift, for each channel of [N, H, W, C]. */
export function batchNorm(
  x: tf.Tensor,
  weights: BatchNormWeights,
  options: BatchNormOptions,
): tf.Tensor {
  validateArgument('batchNorm', 'weights', weights, rules.object);
  validateOptions('batchNorm', options, OPTION_RULES);
  const { scale, shift, mean, variance } = weights;
  const { training, epsilon = 1e-5, momentum = 0.1 } = options;
  validateArgument('batchNorm', 'training', training, rules.boolean);
  validateTensors('batchNorm', { x, scale, shift, mean, variance });
  checkPerChannel('batchNorm', x, { scale, shift, mean, variance });
  if (training) {
    validateArgument('batchNorm', 'mean', mean, VARIABLE_RULE);
    validateArgument('batchNorm', 'variance', variance, VARIABLE_RULE);
  }
  return tf.tidy(() => {
    if (!training) return normalise(x, { scale, shift, mean }, tf.rsqrt(tf.add(variance, epsilon)));
    const [y, ...seen] = BatchNorm.run({ x, scale, shift }, { epsilon });
    [mean, variance].forEach((running, index) => {
      running.assign(tf.add(tf.mul(running, 1 - momentum), tf.mul(seen[index], momentum)));
    });
    return y;
  });
}
