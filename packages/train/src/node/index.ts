export { readLog, type LogEntry } from './log.js';
export { pretrain, type PretrainedOptions } from './pretrained.js';
export { withRunDirectory, type RunDirectory } from './run-directory.js';
export { runFiles, type RunFiles } from './run-files.js';
export type { Digests, RunDirectoryOptions, RunOptions } from './train-types.js';
export type { TrainOptions, TrainResult } from './train-types.js';
export { train } from './train.js';
