import { createRule, rules, type OptionRules } from '@seg/core';
import { FIT_OPTION_RULES } from '../fit-options.js';
import type { RunDirectoryOptions, RunOptions, TrainOptions } from './train-types.js';

export const PATH_RULE = createRule('a path', (value) => typeof value === 'string' && value !== '');

export const DIRECTORY_OPTION_RULES: OptionRules<RunDirectoryOptions> = {
  out: PATH_RULE,
  resume: rules.boolean,
  overwrite: rules.boolean,
  inputFiles: rules.array(PATH_RULE),
};

/** `optionRules` without the rules of `names`. */
export const omitRules = <Rules extends object, Name extends keyof Rules>(
  optionRules: Rules,
  ...names: Name[]
): Omit<Rules, Name> =>
  Object.fromEntries(
    Object.entries(optionRules).filter(([name]) => !names.includes(name as Name)),
  ) as Omit<Rules, Name>;

export const RUN_OPTION_RULES: OptionRules<RunOptions> = {
  ...omitRules(FIT_OPTION_RULES, 'keepBest'),
  encoderWeights: rules.union(PATH_RULE, rules.array(PATH_RULE)),
  cacheFolder: PATH_RULE,
  onDownload: rules.function,
  title: rules.string,
  checkpointEvery: createRule('a number ≥ 0', (value) => typeof value === 'number' && value >= 0),
  config: rules.object,
  digests: createRule(
    'an object of strings',
    (value) => rules.object.test(value) && Object.values(value!).every(rules.string.test),
  ),
};

export const TRAIN_OPTION_RULES: OptionRules<TrainOptions> = {
  ...RUN_OPTION_RULES,
  ...DIRECTORY_OPTION_RULES,
};
