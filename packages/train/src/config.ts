import type { Pair } from '@seg/backend';
import { pickOptions, rules, validateOptions, type OptionRules } from '@seg/core';
import type { Dataset } from '@seg/data';
import type { Model, ModelOptions } from '@seg/models';
import { defaultsFor } from './defaults.js';
import { PLAN_OPTION_RULES } from './fit-options.js';
import { resolvePlanLoss, type PlanOptions } from './plan.js';
import {
  resolveOptimizer,
  resolveSchedule,
  type OptimizerName,
  type ScheduleName,
} from './resolve-options.js';

/** A run as plain data, which can be printed and stored. The names are those of `seg train`. */
export interface Config extends Omit<PlanOptions, 'loss' | 'optimizer' | 'schedule'> {
  model?: string;
  /** Options of the architecture. */
  set?: ModelOptions;
  resize?: number | Pair;
  /** Whether the encoder starts from ImageNet weights. */
  pretrained?: boolean;
  /** A sum such as `dice + 0.5*focal`. */
  loss?: string;
  optimizer?: OptimizerName;
  schedule?: ScheduleName;
}

/** @internal */
export const CONFIG_RULES: OptionRules<Config> = {
  ...PLAN_OPTION_RULES,
  model: rules.string,
  set: rules.object,
  resize: rules.size(),
  pretrained: rules.boolean,
};

/** The keys of `config` that `chooseConfig` and `planOptions` take. */
export const pickConfig = (config: Config): Config => pickOptions(config, CONFIG_RULES);

/** The options of `fit` and `train` for a configuration. Class weights are counted on `data`. */
export function planOptions(config: Config, model: Model, data: Dataset): PlanOptions {
  validateOptions('planOptions', config, CONFIG_RULES);
  const { rate, weightDecay, warmup, ...options } = pickOptions<PlanOptions>(
    config,
    PLAN_OPTION_RULES,
  );
  const { optimizer, schedule } = options;
  return {
    ...options,
    ...(config.loss !== undefined && {
      loss: resolvePlanLoss(options, data),
      headWeights: undefined,
    }),
    optimizer: resolveOptimizer(
      'planOptions',
      { optimizer, rate, weightDecay },
      defaultsFor(model).rate,
    ),
    schedule: resolveSchedule('planOptions', { schedule, warmup }),
  };
}
