import { join } from 'node:path';

/** The name of each file that training writes in a run directory. */
export const RUN_FILE_NAMES = {
  best: 'best.safetensors',
  last: 'last.safetensors',
  log: 'log.jsonl',
  report: 'report.html',
};

export const CONFIG_FILE_NAME = 'options.json';
export const TRIAL_FILE_NAME = 'trial.json';

/** The name of a trial's prediction for the scored image `index`. */
export const getSampleFileName = (index: number): string => `samples/${index}.png`;

export type RunFiles = Record<keyof typeof RUN_FILE_NAMES, string>;

/** The paths of the files in the run directory `out`. */
export const runFiles = (out: string): RunFiles => ({
  best: join(out, RUN_FILE_NAMES.best),
  last: join(out, RUN_FILE_NAMES.last),
  log: join(out, RUN_FILE_NAMES.log),
  report: join(out, RUN_FILE_NAMES.report),
});
