export { checkTrial, clearTrial, type CheckTrialOptions } from './check-trial.js';
export type { Spread, Standing } from './standings.js';
export type { Trial } from './trial-file.js';
export { readTrial, runTrial, type Scoring, type TrialOptions } from './trial.js';
export { withComparisonDirectory, writeComparison } from './write.js';
export type {
  Comparison,
  ComparisonOptions,
  ComparisonVariant,
  ComparisonWriter,
} from './write.js';
