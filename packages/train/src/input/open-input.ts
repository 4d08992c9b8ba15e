import { getDevice } from '@seg/backend';
import { isAffineAugmentation, openBatches } from '@seg/data';
import type { BatchSource, ByteBatch } from '@seg/data';
import { estimateStepCount } from '../budget.js';
import type { Plan } from '../plan.js';
import { openDeviceBatches } from './device-batches.js';
import { countDatasetBytes } from './device-dataset.js';
import type { EncodedBatch } from './encoded-batch.js';

/** Of a GPU's memory, the part that the training set may take. */
const MAX_MEMORY_FRACTION = 0.25;
/** The set is assembled in one host array, and byte offsets into it must fit in int32. */
const MAX_DATASET_BYTES = 2 ** 31 - 1;

export interface TrainingInput extends BatchSource<ByteBatch | EncodedBatch> {
  /** Where crops are augmented. */
  location: 'host' | 'device';
}

/** Whether the training set fits in a GPU, and the run is long enough to read all of it. */
function shouldUploadDataset({ train, resize, budget, batch }: Plan, channels: number): boolean {
  const { kind, memoryBytes = 0, stepsPerMinute } = getDevice();
  const stepsPerEpoch = train.items.length / batch;
  const maxBytes = Math.min(MAX_MEMORY_FRACTION * memoryBytes, MAX_DATASET_BYTES);
  return (
    kind === 'gpu' &&
    countDatasetBytes(train, channels, resize) <= maxBytes &&
    estimateStepCount(budget, stepsPerEpoch, stepsPerMinute) >= stepsPerEpoch
  );
}

/** Opens the batches of a run, for images of `channels` channels. */
export function openTrainingInput(
  plan: Plan,
  channels: number,
  signal?: AbortSignal,
): TrainingInput {
  const { train, batch, size, mosaic, resize, augment, seed, classCount } = plan;
  const batchPlan = { batch, size, mosaic, resize, augment, seed, classCount, channels };
  if (isAffineAugmentation(augment) && shouldUploadDataset(plan, channels)) {
    const batches = openDeviceBatches(train, channels, { ...batchPlan, augment }, signal);
    return { ...batches, location: 'device' };
  }
  // On a CPU the training step needs most of the cores.
  const batches = openBatches(
    train,
    batchPlan,
    getDevice().kind === 'gpu' ? { coreFraction: 1 } : {},
  );
  return { get: (step) => batches.get(step), close: () => batches.close(), location: 'host' };
}
