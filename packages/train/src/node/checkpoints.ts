import type { OutputDirectory } from '@seg/core/node';
import { encodeModel } from '@seg/models';
import type { Callback, Run } from '../run.js';
import { encodeCheckpoint, type Provenance } from './checkpoint.js';
import { RUN_FILE_NAMES } from './run-files.js';

interface CheckpointOptions {
  provenance: Provenance;
  /** The step of the checkpoint that is on disk, if the run resumes. */
  savedStep?: number;
  checkpointEvery?: number;
  flushLog(): Promise<void>;
}

interface CheckpointCallbacks {
  beforeUserCallbacks: Callback;
  /** A resumed run does not repeat an event, so its checkpoint must hold what the user's callbacks did. */
  afterUserCallbacks: Callback;
}

/** Callbacks that keep the last checkpoint and the best model on disk. */
export function keepCheckpoints(
  output: OutputDirectory,
  { provenance, savedStep, checkpointEvery = 50, flushLog }: CheckpointOptions,
): CheckpointCallbacks {
  let saved = { step: savedStep, at: performance.now() };
  let steppedAt = saved.at;
  let stepDuration = 0;
  let isDue = false;
  async function save(run: Run): Promise<void> {
    saved = { step: run.state.step, at: performance.now() };
    // A resumed run keeps the log up to the checkpoint, so those steps must be on disk first.
    await flushLog();
    await output.write(RUN_FILE_NAMES.last, await encodeCheckpoint(run, provenance));
  }
  const saveIfNew = (run: Run) => run.state.step !== saved.step && save(run);

  const beforeUserCallbacks: Callback = {
    // A directory that cannot be written fails now, not after the first minute.
    onStart: saveIfNew,
    onValidationProgress: (_, run) => saveIfNew(run),
    // This precedes the checkpoint, which therefore never names a best model that is not on disk.
    async onValidation({ isBest }, run) {
      if (isBest) await output.write(RUN_FILE_NAMES.best, await encodeModel(run.model));
    },
    onEnd: saveIfNew,
  };
  const afterUserCallbacks: Callback = {
    needsWeights() {
      // This step may still be running, and the next chance to save is one step after it.
      const nextStepEnd = steppedAt + 2 * Math.max(stepDuration, performance.now() - steppedAt);
      return (isDue = nextStepEnd - saved.at >= 1000 * checkpointEvery);
    },
    async onStep(_, run) {
      stepDuration = performance.now() - steppedAt;
      if (isDue) await save(run);
      steppedAt = performance.now();
    },
    async onValidation(_, run) {
      await save(run);
      steppedAt = performance.now();
    },
  };
  return { beforeUserCallbacks, afterUserCallbacks };
}
