import type { BatchSource } from '@seg/data';
import type { StepBatch, TrainingStep } from './step.js';

export const getSeconds = (): number => performance.now() / 1000;

/** A step that the device has been given, and may still be running. */
export interface PendingStep {
  /** 1 for the first step of a run. */
  step: number;
  rate: number;
  loss: Promise<number>;
  /** Clock readings in seconds: its batch was requested, the batch arrived, the step was dispatched. */
  requestTime: number;
  batchTime: number;
  dispatchTime: number;
  /** When `loss` resolved. */
  finishTime?: number;
}

/** Fetches the batch of `step` and dispatches the step, without waiting for its loss. */
export async function dispatchStep(
  trainingStep: TrainingStep,
  batches: BatchSource<StepBatch>,
  { step, rate, seed, progress }: Record<'step' | 'rate' | 'seed' | 'progress', number>,
): Promise<PendingStep> {
  const requestTime = getSeconds();
  const batch = await batches.get(step - 1);
  const batchTime = getSeconds();
  const { loss } = await trainingStep.dispatch(batch, rate, seed, progress);
  const dispatchTime = getSeconds();
  const pending: PendingStep = { step, rate, loss, requestTime, batchTime, dispatchTime };
  // A rejection is reported where `loss` is awaited.
  loss.then(
    () => (pending.finishTime = getSeconds()),
    () => {},
  );
  return pending;
}

/**
 * An upper bound on the seconds for which the device was idle while the batch of `current` was
 * fetched. `previous` is the step, now finished, that the device was running in the meantime.
 */
export function computeDataWait(current: PendingStep, previous?: PendingStep): number {
  const { requestTime, batchTime, dispatchTime } = current;
  const finishTime = previous?.finishTime ?? requestTime;
  if (finishTime <= batchTime) return batchTime - Math.max(requestTime, finishTime);
  // A synchronous fetch delays `finishTime`, so only time after the dispatch proves a busy device.
  return Math.max(batchTime - requestTime - Math.max(finishTime - dispatchTime, 0), 0);
}
