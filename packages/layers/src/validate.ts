import { createRule, rules, SegError, validateArgument, validateOptions } from '@seg/core';
import type { OptionRules, Rule } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import type { Mode } from './mode.js';

export const COUNT = rules.integer({ min: 1 });

export const GRID = createRule(
  'an integer ≥ 1, or Infinity',
  (value) => value === Infinity || COUNT.test(value),
);

export const LAYER = createRule(
  'a layer (an object with a forward method)',
  (value) => typeof (value as { forward?: unknown } | undefined)?.forward === 'function',
);

export const FEATURE_MAP = createRule(
  'a tensor of shape [N, H, W, C]',
  (value) => value instanceof tf.Tensor && value.rank === 4,
);

const MODE = createRule('INFERENCE or training(seed)', (value) => {
  const { training, nextSeed } = (value ?? {}) as { training?: unknown; nextSeed?: unknown };
  return typeof training === 'boolean' && (nextSeed === undefined || rules.function.test(nextSeed));
});

/** A positional parameter has the same meaning in every layer that takes it. */
const PARAMETER_RULES = {
  inputs: COUNT,
  outputs: COUNT,
  channels: COUNT,
  groups: COUNT,
  branches: COUNT,
  depth: rules.integer({ min: 0 }),
  rate: rules.number({ min: 0, below: 1 }),
  axis: rules.oneOf(['height', 'width']),
  norm: LAYER,
};

type ParameterName = keyof typeof PARAMETER_RULES;

/**
 * Throws unless a layer's constructor received valid arguments, and no more than it declares.
 *
 * @param argumentCount The constructor's `arguments.length`.
 * @param parameters Every declared parameter by name, in order.
 * @param optionRules Required if `parameters` has `options`.
 */
export function validateConstructor<Options extends object>(
  layerName: string,
  argumentCount: number,
  parameters: Partial<Record<ParameterName, unknown>> & { options?: Options },
  optionRules?: OptionRules<NoInfer<Options>>,
): void {
  const { options, ...positional } = parameters;
  for (const [name, value] of Object.entries(positional))
    validateArgument(layerName, name, value, PARAMETER_RULES[name as ParameterName]);
  if (optionRules) {
    const expected: Rule = {
      ...rules.object,
      expected: `an object with any of { ${Object.keys(optionRules).join(', ')} }`,
    };
    validateArgument(layerName, 'options', options, expected);
    validateOptions(layerName, options!, optionRules);
  }
  const names = Object.keys(parameters);
  if (argumentCount <= names.length) return;
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `Too many arguments for ${layerName}: expected (${names.join(', ')}), got ${argumentCount}.`,
  );
}

/** Throws unless `value` is a multiple of `divisor`, which `divisorName` describes. */
export function validateMultiple(
  layerName: string,
  name: string,
  value: number,
  divisor: number,
  divisorName?: string,
): void {
  const expected = `a multiple of ${divisor}${divisorName ? ` (${divisorName})` : ''}`;
  const rule = createRule(expected, () => Number.isInteger(value / divisor));
  validateArgument(layerName, name, value, rule);
}

export const validateMode = (layerName: string, mode: Mode): void =>
  validateArgument(layerName, 'mode', mode, MODE);
