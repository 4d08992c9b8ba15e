import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import { Module } from '@seg/layers';
import type { ModelDefinition, Network } from './definition.js';
import type { Model } from './model.js';
import type { Normalization } from './normalization.js';

export const DEFINITION = createRule('the result of defineModel', (value) => {
  const { name, build, options, sizeMultiple } = (value ?? {}) as Partial<ModelDefinition>;
  return (
    rules.string.test(name) &&
    rules.function.test(build) &&
    rules.object.test(options) &&
    rules.integer({ min: 1 }).test(sizeMultiple)
  );
});

export const MODULE = createRule('a Module', (value) => value instanceof Module);

export const NETWORK = createRule(
  'a Module with a forward method',
  (value) => MODULE.test(value) && rules.function.test((value as Network).forward),
);

const MODEL = createRule('a Model, as from createModel', (value) =>
  MODULE.test((value as Model | undefined)?.network),
);

export const validateModel = (subject: string, model: Model): void =>
  validateArgument(subject, 'model', model, MODEL);

/** Throws unless `normalization` has a mean and a non-zero deviation for each channel. */
export function validateNormalization(normalization: Normalization, channels?: number): void {
  validateOptions('normalization', normalization, { mean: rules.any, deviation: rules.any });
  const { mean, deviation } = normalization;
  const channelCount = channels ?? (Array.isArray(mean) && mean.length > 0 ? mean.length : 3);
  const divisor = createRule('a non-zero number', (value) => Number.isFinite(value) && value !== 0);
  validateArgument('normalization', 'mean', mean, rules.array(rules.number(), channelCount));
  validateArgument('normalization', 'deviation', deviation, rules.array(divisor, channelCount));
}
