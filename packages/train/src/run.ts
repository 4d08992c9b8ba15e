import type { Scores } from '@seg/metrics';
import type { Model, Weights } from '@seg/models';
import type * as tf from '@tensorflow/tfjs-core';
import { progressOf, type Position } from './budget.js';
import type { ValidationSchedule } from './device-profile.js';
import type { Plan } from './plan.js';

/** All of a run that is not weights. A checkpoint holds it as JSON. */
export interface RunState extends Position {
  /** Of `seconds`, those in which the device waited for a batch. */
  waited: number;
  /** Where the last validation ended. */
  validated: Position;
  validationSchedule: ValidationSchedule;
  /** The number of trainable parameters at step 0, before any callback froze or unfroze a layer. */
  initialParameterCount: number;
  best?: { step: number; scores: Scores };
}

export interface Run {
  readonly model: Model;
  readonly plan: Plan;
  readonly state: RunState;
  readonly optimizerState: Map<string, tf.Variable>;
  /** Replaces `optimizerState` by the values of a checkpoint. */
  restoreOptimizerState(values: Map<string, Weights>): void;
}

export interface StepEvent extends Position {
  loss: number;
  rate: number;
  progress: number;
}

export interface ValidationEvent extends Position {
  scores: Scores;
  isBest: boolean;
}

/** Each may be asynchronous; training waits for it. */
export interface Callback {
  /** It may restore the run's weights and state. */
  onStart?(run: Run): unknown;
  onStep?(event: StepEvent, run: Run): unknown;
  /**
   * Whether the coming `onStep` call for `step` reads or writes weights or optimizer state: true by
   * default. If no callback does, an asynchronous device starts the next step before that call.
   */
  needsWeights?(step: number): boolean;
  /** Called with 0 before the first image. */
  onValidationProgress?(event: { done: number; total: number }, run: Run): unknown;
  onValidation?(event: ValidationEvent, run: Run): unknown;
  /** The budget is spent, or the signal has stopped the run. */
  onEnd?(run: Run): unknown;
}

export const progressAt = ({ budget, train, batch }: Plan, position: Position): number =>
  progressOf(budget, train.items.length / batch, position);

export const diverged = (what: string, step: number): Error =>
  new Error(
    `${what} at step ${step}, so training has stopped. The usual cause is too high a learning ` +
      'rate: start again with a lower --rate.',
  );
