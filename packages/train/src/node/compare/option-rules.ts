import { createRule, rules, validateArgument, type OptionRules } from '@seg/core';
import type { Split } from '@seg/data';
import { omitRules, PATH_RULE, TRAIN_OPTION_RULES } from '../option-rules.js';
import type { Scoring, TrialOptions } from './trial.js';
import type { ComparisonOptions, ComparisonVariant } from './write.js';

const SPLIT_RULE = createRule('a split with at least one image', (value) => {
  const { items, load } = (value ?? {}) as Partial<Split>;
  return Array.isArray(items) && items.length > 0 && typeof load === 'function';
});

export const SCORING_RULES: OptionRules<Scoring> = {
  scored: SPLIT_RULE,
  tolerance: rules.number({ min: 0 }),
};

export const TRIAL_OPTION_RULES: OptionRules<TrialOptions> = {
  ...omitRules(TRAIN_OPTION_RULES, 'resume', 'overwrite'),
  ...SCORING_RULES,
};

export const COMPARISON_OPTION_RULES: OptionRules<ComparisonOptions> = {
  ...SCORING_RULES,
  out: PATH_RULE,
  classes: rules.array(rules.object),
  title: rules.string,
  conditions: rules.string,
};

export const VARIANTS_RULE = rules.array(
  createRule('{name, runs: [{seed, out}]}', (value) => {
    const { name, runs } = (value ?? {}) as Partial<ComparisonVariant>;
    const isRun = (run: ComparisonVariant['runs'][number] | undefined) =>
      Number.isInteger(run?.seed) && PATH_RULE.test(run?.out);
    return typeof name === 'string' && Array.isArray(runs) && runs.every(isRun);
  }),
);

/** Throws if one of the options `names` is absent or invalid. */
export function validateRequiredOptions<Options extends object>(
  subject: string,
  options: Options,
  optionRules: OptionRules<NoInfer<Options>>,
  names: (keyof Options & string)[],
): void {
  for (const name of names) validateArgument(subject, name, options[name], optionRules[name]);
}
