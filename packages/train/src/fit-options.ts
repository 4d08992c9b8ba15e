import {
  createRule,
  rules,
  SegError,
  suggestName,
  validateArgument,
  type OptionRules,
} from '@seg/core';
import type { Model } from '@seg/models';
import type { FitOptions } from './fit.js';
import type { PlanOptions } from './plan.js';
import type { Callback } from './run.js';

const POSITIVE = rules.number({ above: 0 });

export const MODEL = createRule('a model from createModel or readModel', (value) =>
  rules.object.test((value as Partial<Model> | undefined)?.network),
);

/** `planRun` validates the values of those with `rules.any` as it resolves them. */
export const PLAN_OPTION_RULES: OptionRules<PlanOptions> = {
  steps: POSITIVE,
  epochs: POSITIVE,
  minutes: POSITIVE,
  loss: rules.any,
  headWeights: rules.array(rules.number({ min: 0 })),
  optimizer: rules.any,
  rate: POSITIVE,
  weightDecay: rules.number({ min: 0 }),
  schedule: rules.any,
  warmup: rules.number({ min: 0, below: 1 }),
  size: rules.size(),
  batch: rules.integer({ min: 1 }),
  mosaic: rules.boolean,
  tile: rules.size(),
  augment: rules.any,
  seed: rules.integer({ min: 0 }),
  validateEvery: rules.integer({ min: 1 }),
};

export const FIT_OPTION_RULES: OptionRules<FitOptions> = {
  ...PLAN_OPTION_RULES,
  callbacks: rules.array(createRule('an object with methods such as onStep', rules.object.test)),
  signal: createRule('an AbortSignal', (value) => value instanceof AbortSignal),
  eager: rules.boolean,
  keepBest: rules.boolean,
};

const HOOK_NAMES = [
  'onStart',
  'onStep',
  'needsWeights',
  'onValidationProgress',
  'onValidation',
  'onEnd',
] satisfies (keyof Callback)[];

/** Throws for a method that looks like a hook and would never be called, such as `onEpochEnd`. */
export function validateCallback(callback: Callback): void {
  const names = [callback, Object.getPrototypeOf(callback) ?? {}].flatMap(
    Object.getOwnPropertyNames,
  );
  for (const name of names) {
    const value = (callback as Record<string, unknown>)[name];
    if (value === undefined) continue;
    if ((HOOK_NAMES as string[]).includes(name))
      validateArgument('a callback', name, value, rules.function);
    else if (/^on[A-Z_]/.test(name) && typeof value === 'function') {
      throw new SegError(
        'SEG_UNKNOWN_OPTION',
        `A callback has no hook "${name}". ${suggestName(name, HOOK_NAMES)}`,
      );
    }
  }
}
