import { rules, validateArgument, validateOptions } from '@seg/core';
import { describe } from './describe.js';

export interface Schedule {
  /** What the learning rate is multiplied by, as the run's progress goes from 0 to 1. */
  (progress: number): number;
  description?: string;
}

export interface ScheduleOptions {
  /** The share of the run in which the rate rises from a tenth to its full value: 0.05 by default. */
  warmup?: number;
}

const NON_NEGATIVE = rules.number({ min: 0 });
const warmup = rules.number({ min: 0, below: 1 });

/** Calls `schedule`, and throws unless the result is a factor for a learning rate. */
export function getRateFactor(schedule: Schedule, progress: number): number {
  const factor = schedule(progress);
  validateArgument(`the schedule at progress ${progress}`, 'result', factor, NON_NEGATIVE);
  return factor;
}

function afterWarmup(name: string, options: ScheduleOptions, decay: Schedule): Schedule {
  const { warmup = 0.05 } = options;
  const schedule = (progress: number) =>
    progress < warmup ? 0.1 + (0.9 * progress) / warmup : decay((progress - warmup) / (1 - warmup));
  return Object.assign(schedule, { description: describe(name, { ...options, warmup }) });
}

/** (1 + cos πt) / 2 */
export function cosine(options: ScheduleOptions = {}): Schedule {
  validateOptions('cosine', options, { warmup });
  return afterWarmup('cosine', options, (t) => (1 + Math.cos(Math.PI * t)) / 2);
}

/** (1 − t)^power */
export function polynomial(options: ScheduleOptions & { power?: number } = {}): Schedule {
  validateOptions('polynomial', options, { warmup, power: NON_NEGATIVE });
  const { power = 0.9, ...rest } = options;
  return afterWarmup('polynomial', { ...rest, ...{ power } }, (t) => (1 - t) ** power);
}

/** end^t */
export function exponential(options: ScheduleOptions & { end?: number } = {}): Schedule {
  validateOptions('exponential', options, { warmup, end: rules.number({ above: 0 }) });
  const { end = 0.01, ...rest } = options;
  return afterWarmup('exponential', { ...rest, ...{ end } }, (t) => end ** t);
}

export function constant(options: ScheduleOptions = {}): Schedule {
  validateOptions('constant', options, { warmup });
  return afterWarmup('constant', options, () => 1);
}
