import { rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';

/** A number that may differ at each training step. `progress` goes from 0 to 1 over the run. */
export type ScheduledValue = (progress: number) => number;

type Resolver = (value: ScheduledValue) => tf.Tensor;

const FINITE_NUMBER = rules.number();

/** Calls `value`, and throws unless the result is a finite number. */
export function evaluateScheduledValue(value: ScheduledValue, progress: number): number {
  const result = value(progress);
  validateArgument(`scheduled at progress ${progress}`, 'value', result, FINITE_NUMBER);
  return result;
}

let resolve: Resolver = (value) => tf.scalar(evaluateScheduledValue(value, 0));

/**
 * Inside a loss, a scalar whose value is computed anew before every training step. Any other number
 * in a loss is a constant of the compiled step. Outside training, `progress` is 0.
 *
 * @example
 * ```ts
 * const loss: Loss = (logits, labels) =>
 *   tf.mul(dice()(logits, labels), scheduled((progress) => 1 - progress));
 * ```
 */
export function scheduled(value: ScheduledValue): tf.Tensor {
  validateArgument('scheduled', 'value', value, rules.function);
  return resolve(value);
}

/** For a training loop: while `operation` runs, `scheduled` returns what `resolver` does. */
export function withScheduledValues<Result>(resolver: Resolver, operation: () => Result): Result {
  const previous = resolve;
  resolve = resolver;
  try {
    return operation();
  } finally {
    resolve = previous;
  }
}
