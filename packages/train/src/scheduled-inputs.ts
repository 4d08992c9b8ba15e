import { evaluateScheduledValue, withScheduledValues, type ScheduledValue } from '@seg/losses';
import * as tf from '@tensorflow/tfjs-core';

/** Ends a trace that met more scheduled values than it had inputs for. The caller traces again. */
export class MissingInputsError extends Error {}

/** The scheduled values of a loss, as scalar inputs of the compiled step, in the order of their use. */
export class ScheduledInputs {
  #values: ScheduledValue[] = [];

  get count(): number {
    return this.#values.length;
  }

  evaluate(progress: number): number[] {
    return this.#values.map((value) => evaluateScheduledValue(value, progress));
  }

  /** Traces `computeLoss`, in which the nth call of `scheduled` returns `inputs[n]`. */
  trace<Result>(inputs: tf.Tensor[], computeLoss: () => Result): Result {
    const values: ScheduledValue[] = [];
    const result = withScheduledValues(
      (value) => inputs[values.push(value) - 1] ?? tf.scalar(0),
      computeLoss,
    );
    if (values.length <= inputs.length) return result;
    this.#values = values;
    throw new MissingInputsError();
  }
}
