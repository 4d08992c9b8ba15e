import { rules, validateOptions, type OptionRules, type Rule } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import { defineLoss, type Loss } from './loss.js';
import type { Pixels } from './pixels.js';

/** An option is a list of class weights, or a number from 0 to this maximum. */
export type OptionLimit = 'classes' | number;

/** Creates a built-in loss. */
export interface LossFactory<Options = object> {
  (options?: Options): Loss;
  readonly optionLimits: Record<string, OptionLimit>;
}

const toRule = (limit: OptionLimit): Rule =>
  limit === 'classes'
    ? rules.array(rules.number({ min: 0 }))
    : rules.number({ min: 0, max: limit });

export function defineLossFactory<Options extends object>(
  name: string,
  optionLimits: Record<keyof Options, OptionLimit>,
  compute: (pixels: Pixels, options: Options) => tf.Tensor,
): LossFactory<Options> {
  const optionRules = Object.fromEntries(
    Object.entries<OptionLimit>(optionLimits).map(([key, limit]) => [key, toRule(limit)]),
  ) as OptionRules<Options>;
  function createLoss(options = {} as Options): Loss {
    validateOptions(name, options, optionRules);
    return defineLoss(name, options, (pixels) => compute(pixels, options));
  }
  return Object.assign(createLoss, { optionLimits });
}
