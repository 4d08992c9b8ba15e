import { validateArgument, validateOptions } from '@seg/core';
import type { Dataset } from '@seg/data';
import type { Model } from '@seg/models';
import { PATH_RULE, TRAIN_OPTION_RULES } from './option-rules.js';
import { withRunOutput } from './run-output.js';
import { runTraining } from './run-training.js';
import type { TrainOptions, TrainResult } from './train-types.js';

/**
 * Trains into a run directory, which is locked meanwhile. The model ends with the weights that
 * `result.best` scores, also after an abort; with no validation yet, it keeps the latest weights.
 */
export async function train(
  model: Model,
  data: Dataset,
  options: TrainOptions,
): Promise<TrainResult> {
  validateOptions('train', options, TRAIN_OPTION_RULES);
  validateArgument('train', 'out', options.out, PATH_RULE);
  return withRunOutput(options, (run) => runTraining(run, model, data, options));
}
