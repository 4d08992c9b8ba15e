import { getDevice } from '@seg/backend';
import { randomFrom, type BatchSource } from '@seg/data';
import type { Position } from './budget.js';
import { computeDataWait, dispatchStep, getSeconds, type PendingStep } from './pending-step.js';
import { diverged, progressAt, type Callback, type Run } from './run.js';
import { getRateFactor } from './schedules.js';
import type { StepBatch, TrainingStep } from './step.js';
import { isNewBest, validationRule } from './validation.js';
import type { Validator } from './validator.js';

/** It seeds dropout: a change would alter resumed runs. */
const STEP_SEED = 'step';
/** A timer takes a millisecond, which is much of a GPU's step, so the loop does not yield at each. */
const YIELD_INTERVAL_SECONDS = 0.1;

export interface LoopOptions {
  trainingStep: TrainingStep;
  batches: BatchSource<StepBatch>;
  validator: Validator;
  callbacks: Callback[];
  signal?: AbortSignal;
}

/** Lets signal handlers run and, in a browser, the page paint. */
const yieldToEventLoop = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Trains until the budget is spent or `signal` aborts, and returns whether the budget was spent.
 *
 * On an asynchronous device, step n + 1 is dispatched before the loss of step n is read, unless
 * something needs the weights of step n: a validation, a callback or the end of the run.
 */
export async function runLoop(run: Run, options: LoopOptions): Promise<boolean> {
  const { trainingStep, batches, validator, callbacks, signal } = options;
  const { plan, state } = run;
  async function runCallbacks(call: (callback: Callback) => unknown): Promise<void> {
    for (const callback of callbacks) await call(callback);
  }
  await runCallbacks((callback) => callback.onStart?.(run));
  let startTime = getSeconds() - state.seconds;
  // Compiling for a GPU can take longer than a short budget, so there the clock starts after it.
  let isCompiled = getDevice().kind !== 'gpu';
  const getPosition = (step: number): Position => ({ step, seconds: getSeconds() - startTime });
  const isValidationDue = validationRule(plan);
  const isFinished = () => progressAt(plan, state) === 1 && !isValidationDue(state);

  const dispatchAfter = (position: Position): Promise<PendingStep> =>
    dispatchStep(trainingStep, batches, {
      step: position.step + 1,
      progress: progressAt(plan, position),
      rate: plan.optimizer.rate * getRateFactor(plan.schedule, progressAt(plan, position)),
      seed: Math.floor(randomFrom(STEP_SEED, plan.seed, position.step)() * 2 ** 31),
    });

  function canOverlap(position: Position): boolean {
    // Every callback is asked at every step, so that it can rely on its own answer in `onStep`.
    const needsWeights = callbacks.map(
      (callback) => callback.onStep && (callback.needsWeights?.(position.step) ?? true),
    );
    return (
      getDevice().isAsynchronous &&
      !signal?.aborted &&
      !needsWeights.some(Boolean) &&
      !isValidationDue({ ...state, ...position })
    );
  }

  let yieldTime = getSeconds();
  async function finishStep({ step, rate, loss: pendingLoss }: PendingStep): Promise<void> {
    const loss = await pendingLoss;
    if (!Number.isFinite(loss)) throw diverged(`The loss is ${loss}`, step);
    const position = getPosition(step);
    Object.assign(state, position);
    const event = { ...position, loss, rate, progress: progressAt(plan, position) };
    await runCallbacks((callback) => callback.onStep?.(event, run));
    if (getSeconds() - yieldTime < YIELD_INTERVAL_SECONDS) return;
    await yieldToEventLoop();
    yieldTime = getSeconds();
  }

  /** Runs one step, and as many more as can overlap. The device is idle on return. */
  async function runSteps(): Promise<void> {
    let current = await dispatchAfter(state);
    if (isCompiled) state.waited += computeDataWait(current);
    else [startTime, isCompiled] = [getSeconds() - state.seconds, true];
    try {
      let position = getPosition(current.step);
      while (canOverlap(position)) {
        const previous = current;
        current = await dispatchAfter(position);
        await finishStep(previous);
        state.waited += computeDataWait(current, previous);
        position = getPosition(current.step);
      }
    } finally {
      // After an error too, since the caller is about to free what the device is using.
      await Promise.allSettled([current.loss]);
    }
    await finishStep(current);
  }

  async function validate(): Promise<void> {
    const onProgress = (done: number, total: number) =>
      runCallbacks((callback) => callback.onValidationProgress?.({ done, total }, run));
    trainingStep.assertLossUnchanged();
    await onProgress(0, plan.val.items.length);
    const scores = await validator.validate({ signal, onProgress });
    const isBest = isNewBest(plan, state, scores);
    state.validated = { step: state.step, seconds: state.seconds };
    if (isBest) state.best = { step: state.step, scores };
    const event = { ...state.validated, scores, isBest };
    await runCallbacks((callback) => callback.onValidation?.(event, run));
    await yieldToEventLoop();
  }

  try {
    while (!isFinished() && !signal?.aborted)
      await (isValidationDue(state) ? validate() : runSteps());
  } catch (error) {
    if (!signal?.aborted || error !== signal.reason) throw error;
  }
  await runCallbacks((callback) => callback.onEnd?.(run));
  return isFinished();
}
