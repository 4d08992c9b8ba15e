import { pickOptions, validateOptions } from '@seg/core';
import type { Dataset } from '@seg/data';
import { loadPretrained, type Model } from '@seg/models';
import { measureTrainingScale } from '@seg/predict';
import { keepBestWeights } from './best-weights.js';
import { getDeviceProfile } from './device-profile.js';
import { FIT_OPTION_RULES, PLAN_OPTION_RULES, validateCallback } from './fit-options.js';
import { openTrainingInput, type TrainingInput } from './input/open-input.js';
import { runLoop } from './loop.js';
import { planRun, type PlanOptions } from './plan.js';
import type { Callback, RunState } from './run.js';
import { createStep } from './step.js';
import { createValidator } from './validator.js';

export interface FitOptions extends PlanOptions {
  callbacks?: Callback[];
  /** Stops the run after the step under way. */
  signal?: AbortSignal;
  /** Run op by op, for debugging. */
  eager?: boolean;
  /** Whether the model ends at the weights that `best` scores, rather than at the last: true by default. */
  keepBest?: boolean;
}

export interface FitResult {
  steps: number;
  seconds: number;
  /** The fraction of `seconds` in which the device waited for data. */
  dataWaitShare: number;
  /** Where crops were augmented. */
  augmentedOn: TrainingInput['location'];
  best: RunState['best'];
  interrupted: boolean;
}

/** Trains a model in place, touching no files. `train` of `@seg/train/node` adds a run folder. */
export async function fit(
  model: Model,
  data: Dataset,
  options: FitOptions = {},
): Promise<FitResult> {
  validateOptions('fit', options, FIT_OPTION_RULES);
  options.callbacks?.forEach(validateCallback);
  const plan = planRun(model, data, pickOptions(options, PLAN_OPTION_RULES));
  const { signal, eager, keepBest = true } = options;
  const callbacks = [...(keepBest ? [keepBestWeights()] : []), ...(options.callbacks ?? [])];
  if (model.awaitsPretrained) await loadPretrained(model);
  model.settings.tileSize = plan.tile;
  model.settings.scaling = measureTrainingScale(plan.train.items, plan.resize);
  if (data.bits !== undefined) model.settings.bits = data.bits;
  const state: RunState = {
    step: 0,
    seconds: 0,
    waited: 0,
    validated: { step: 0, seconds: 0 },
    validationSchedule: getDeviceProfile().validation,
    initialParameterCount: model.network.parameterCount(),
  };
  const trainingStep = createStep(model, { loss: plan.loss, optimizer: plan.optimizer, eager });
  const validator = createValidator(model, plan.val, eager);
  const batches = openTrainingInput(plan, model.settings.normalization.mean.length, signal);
  try {
    const run = {
      model,
      plan,
      state,
      optimizerState: trainingStep.state,
      restoreOptimizerState: trainingStep.restoreState,
    };
    const isFinished = await runLoop(run, { trainingStep, batches, validator, callbacks, signal });
    return {
      steps: state.step,
      seconds: state.seconds,
      dataWaitShare: state.waited && state.waited / state.seconds,
      augmentedOn: batches.location,
      best: state.best,
      interrupted: !isFinished,
    };
  } finally {
    trainingStep.dispose();
    validator.dispose();
    await batches.close();
  }
}
