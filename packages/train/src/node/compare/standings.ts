import type { Score } from '@seg/metrics';
import type { Trial } from './trial-file.js';

export interface Spread {
  mean: number;
  /** The standard deviation over seeds, of which it needs two. */
  deviation?: number;
}

const FIGURES = {
  f1: ({ scores }) => scores.f1,
  iou: ({ scores }) => scores.iou,
  precision: ({ scores }) => scores.precision,
  recall: ({ scores }) => scores.recall,
  pixelAccuracy: ({ scores }) => scores.pixelAccuracy,
  validationIoU: ({ validation }) => validation.iou,
  steps: ({ steps }) => steps,
  seconds: ({ seconds }) => seconds,
  parameters: ({ parameters }) => parameters,
  flops: ({ flops }) => flops,
  framesPerSecond: ({ framesPerSecond }) => framesPerSecond,
} satisfies Record<string, (trial: Trial) => Score>;

export type Figure = keyof typeof FIGURES;

/** One variant over its seeds. A score that no run has, such as a precision with nothing found, is absent. */
export type Standing = { name: string; runs: number } & Partial<Record<Figure, Spread>>;

function spreadOf(values: number[]): Spread | undefined {
  if (values.length === 0) return undefined;
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return values.length > 1
    ? { mean, deviation: Math.sqrt(squares / (values.length - 1)) }
    : { mean };
}

export const figuresOf = (trial: Trial): Record<string, Score> =>
  Object.fromEntries(Object.entries(FIGURES).map(([key, read]) => [key, read(trial)]));

export const standingOf = (name: string, trials: Trial[]): Standing => ({
  name,
  runs: trials.length,
  ...Object.fromEntries(
    Object.entries(FIGURES).map(([key, read]) => [
      key,
      spreadOf(trials.flatMap((trial) => read(trial) ?? [])),
    ]),
  ),
});
