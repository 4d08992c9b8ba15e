import { validateArgument, validateOptions } from '@seg/core';
import type { Dataset } from '@seg/data';
import type { Model } from '@seg/models';
import { DIRECTORY_OPTION_RULES, PATH_RULE, RUN_OPTION_RULES } from './option-rules.js';
import { CONFIG_FILE_NAME } from './run-files.js';
import { assertConfigFileUsable, hashConfigFile, withRunOutput } from './run-output.js';
import { runTraining } from './run-training.js';
import type { RunDirectoryOptions, RunOptions, TrainResult } from './train-types.js';

/** A locked run directory. */
export interface RunDirectory {
  /** The path of the checkpoint that training resumes from. */
  checkpoint?: string;
  /** The `config` that this checkpoint stores. */
  config?: object;
  /** With `resume`, the path of `options.json` if it may hold options that `config` does not. */
  configFile?: string;
  /** Trains into the directory, as `train` does. Call it once. */
  train(model: Model, data: Dataset, options: RunOptions): Promise<TrainResult>;
}

/**
 * Locks and checks a run directory, and then runs `operation`. Unlike `train`, it lets a program
 * fail before it loads any data, and build its model from the stored configuration.
 */
export async function withRunDirectory<Result>(
  options: RunDirectoryOptions,
  operation: (directory: RunDirectory) => Promise<Result>,
): Promise<Result> {
  validateOptions('withRunDirectory', options, DIRECTORY_OPTION_RULES);
  validateArgument('withRunDirectory', 'out', options.out, PATH_RULE);
  return withRunOutput(options, async (run) => {
    await assertConfigFileUsable(run);
    const { output, checkpoint } = run;
    const digest = options.resume ? await hashConfigFile(output) : undefined;
    const isEdited = digest !== undefined && digest !== checkpoint?.provenance.configFileDigest;
    return operation({
      checkpoint: checkpoint?.path,
      config: checkpoint?.provenance.config,
      configFile: isEdited ? output.getPath(CONFIG_FILE_NAME) : undefined,
      async train(model, data, runOptions) {
        validateOptions('train', runOptions, RUN_OPTION_RULES);
        return runTraining(run, model, data, runOptions);
      },
    });
  });
}
