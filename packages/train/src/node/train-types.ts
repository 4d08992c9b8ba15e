import type { FitOptions, FitResult } from '../fit.js';
import type { PretrainedOptions } from './pretrained.js';
import type { RunFiles } from './run-files.js';

/** SHA-256 digests of what a run depends on, by name, such as `startingModel`. */
export type Digests = Record<string, string>;

export interface RunDirectoryOptions {
  /** The directory for checkpoints, the log and the report. */
  out: string;
  /** Continue from the directory's last checkpoint, or start if it has none. */
  resume?: boolean;
  /** Replace the results that training wrote in the directory. */
  overwrite?: boolean;
  /** Paths that the run reads, such as the model that it starts from. `overwrite` never deletes one. */
  inputFiles?: string[];
}

/** The options of `train` that do not select its directory. */
export interface RunOptions extends Omit<FitOptions, 'keepBest'>, PretrainedOptions {
  /** The report's heading. By default, the architecture's name. */
  title?: string;
  /** The maximum number of seconds between checkpoints, unless one step takes longer: 50 by default. */
  checkpointEvery?: number;
  /** Plain data to store in the checkpoint and in `options.json`. */
  config?: object;
  /** Stored in the checkpoint. Resuming throws if one of them has changed. */
  digests?: Digests;
}

export interface TrainOptions extends RunDirectoryOptions, RunOptions {}

export interface TrainResult extends FitResult {
  /** 0 for a new run. */
  resumedFromStep: number;
  files: RunFiles;
}
