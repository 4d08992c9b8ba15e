import {
  rules,
  SegError,
  validateArgument,
  validateLabels,
  validateOptions,
  type OptionRules,
} from '@seg/core';
import { LRUCache } from 'lru-cache';
import { listSteps } from './augment/augment.js';
import { applySteps } from './augment/compose.js';
import type { Augmentation } from './augment/options.js';
import { planAugmentation } from './augment/plan.js';
import { toCropSource, type CropSource } from './augment/region.js';
import type { Step } from './augment/step.js';
import { validateSplit, type Split } from './dataset.js';
import { IGNORE, type Sample, type Size } from './image.js';
import { loadSample, type SampleConstraints } from './load-sample.js';
import { resizeSample, type Resize } from './resample.js';
import { createSampler } from './sampler.js';

export interface Batch {
  /** [batch, height, width, channels] */
  shape: number[];
  /** From 0 to 255. */
  pixels: Float32Array;
  labels: Int32Array;
}

/** A batch at one byte per value, as the input pipeline produces it. */
export interface ByteBatch {
  /** [batch, height, width, channels] */
  shape: number[];
  pixels: Uint8Array;
  labels: Uint8Array;
}

export interface BatchPlan extends SampleConstraints {
  batch: number;
  size: Size;
  /** The crops are laid side by side as one image, so that most pixels are far from its edges. */
  mosaic?: boolean;
  resize?: Resize;
  /** Steps of your own cannot be sent to other threads, so they run on this one. */
  augment: Augmentation | Step[];
  seed: number;
}

/** The resources for making the batches of a split of files. They do not affect the batches. */
export interface BatchOptions {
  /** The fraction of the CPU's cores that get a worker thread: 0.25 by default. */
  coreFraction?: number;
  /** The memory for decoded images: 1 GiB by default. */
  cacheMemoryBytes?: number;
  /** The disk space for those that do not fit in memory: 32 GiB by default. */
  cacheDiskBytes?: number;
}

/** A batch depends only on the plan and its step, so a resumed run sees the same data. */
export interface BatchSource<Result = ByteBatch> {
  get(step: number): Promise<Result>;
  close(): Promise<void>;
}

export const CACHE_BYTES = 2 ** 30;

/** The rows and columns of crops in each of a batch's images. A mosaic is as square as it can be. */
export function cropsPerImage({ batch, mosaic }: Pick<BatchPlan, 'batch' | 'mosaic'>): Size {
  if (!mosaic) return [1, 1];
  let rows = Math.floor(Math.sqrt(batch));
  while (batch % rows) rows--;
  return [rows, batch / rows];
}

/** Crops differ if the images have different channel counts, or an `edit` step changes the shape. */
function assertCropShape({ height, width, channels }: Sample['image'], expected: number[]): void {
  if (height === expected[0] && width === expected[1] && channels === expected[2]) return;
  throw new SegError(
    'SEG_INVALID_SHAPE',
    `Invalid crop for a batch: expected height × width × channels = ${expected.join(' × ')}, got ` +
      `${height} × ${width} × ${channels}. All images need one channel count, and an edit step must keep the shape.`,
  );
}

/** Copies the `crops` of one step into a batch, as separate images or as a mosaic. */
function collateCrops(crops: Sample[], plan: BatchPlan): ByteBatch {
  const { channels = crops[0].image.channels } = plan;
  const [[height, width], [rows, columns]] = [plan.size, cropsPerImage(plan)];
  const labels = new Uint8Array(plan.batch * height * width);
  const pixels = new Uint8Array(labels.length * channels);
  // With one column a crop is contiguous in the batch, so it takes a single copy.
  const rowsPerCopy = columns === 1 ? height : 1;
  crops.forEach(({ image, mask }, slot) => {
    assertCropShape(image, [height, width, channels]);
    for (let y = 0; y < height; y += rowsPerCopy) {
      const offset =
        ((Math.floor(slot / columns) * height + y) * columns + (slot % columns)) * width;
      const [start, end] = [y * width, (y + rowsPerCopy) * width];
      pixels.set(image.data.subarray(start * channels, end * channels), offset * channels);
      labels.set(mask.labels.subarray(start, end), offset);
    }
  });
  const shape = [plan.batch / (rows * columns), rows * height, columns * width, channels];
  return { shape, pixels, labels };
}

/** Returns a function that makes the batch of a step from `sampleCount` resized samples. */
export function createBatchMaker(
  sampleCount: number,
  plan: BatchPlan,
  openSample: (index: number) => Promise<CropSource>,
): (step: number) => Promise<ByteBatch> {
  const listCrops = createSampler(sampleCount, plan);
  const steps = listSteps(plan.size, plan.augment);
  return async (step) => {
    const crops = listCrops(step).map(async ({ index, random }) =>
      applySteps(steps, await openSample(index), random),
    );
    const batch = collateCrops(await Promise.all(crops), plan);
    // Only a user's own step can write a label that the sample did not have.
    if (Array.isArray(plan.augment) && plan.classCount !== undefined)
      validateLabels('an edit step', batch.labels, plan.classCount);
    return batch;
  };
}

/** Makes batches on the calling thread. */
function localBatches(split: Split, plan: BatchPlan): BatchSource {
  const decoded = new LRUCache<number, Sample>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ image, mask }) => image.data.length + mask.labels.length,
    ignoreFetchAbort: true,
    fetchMethod: async (index) => resizeSample(await loadSample(split, index, plan), plan.resize),
  });
  const openSample = async (index: number) => toCropSource(await decoded.forceFetch(index));
  return {
    get: createBatchMaker(split.items.length, plan, openSample),
    close: async () => decoded.clear(),
  };
}

const COUNT = rules.integer({ min: 1 });
const PLAN_RULES: OptionRules<BatchPlan> = {
  batch: COUNT,
  size: rules.array(COUNT, 2),
  mosaic: rules.boolean,
  resize: rules.size(),
  // `planAugmentation` validates it.
  augment: rules.any,
  seed: rules.integer(),
  classCount: COUNT,
  channels: COUNT,
};
const BATCH_RULES: OptionRules<BatchOptions> = {
  coreFraction: rules.number({ above: 0 }),
  cacheMemoryBytes: rules.number({ min: 0 }),
  cacheDiskBytes: rules.number({ min: 0 }),
};

/** Checks the class counts of `split.items`, which also covers samples that only a worker decodes. */
function assertLabelsInRange({ items }: Split, classCount: number): void {
  for (const { name, pixels } of items) {
    const maxLabel = pixels.findLastIndex(Boolean);
    if (maxLabel < classCount) continue;
    throw new SegError(
      'SEG_INVALID_LABEL',
      `Invalid label for "${name}": expected an integer from 0 to ${classCount - 1}, or ${IGNORE} ` +
        `to ignore the pixel, got ${maxLabel}.`,
    );
  }
}

/** The training batches of `split`. They are made on worker threads if the split and `plan.augment` allow it. */
export function openBatches(
  split: Split,
  plan: BatchPlan,
  options: BatchOptions = {},
): BatchSource {
  validateSplit('openBatches', split);
  validateOptions('openBatches', plan, PLAN_RULES);
  for (const name of ['batch', 'size', 'seed'] as const)
    validateArgument('openBatches', name, plan[name], PLAN_RULES[name]);
  validateOptions('openBatches', options, BATCH_RULES);
  if (plan.classCount !== undefined) assertLabelsInRange(split, plan.classCount);
  const augment = planAugmentation('openBatches', plan.augment, plan.size);
  const resolved = { ...plan, augment };
  return (
    (!Array.isArray(augment) && split.batches?.(resolved, options)) || localBatches(split, resolved)
  );
}
