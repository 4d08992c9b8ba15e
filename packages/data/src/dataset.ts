import { createRule, rules, validateArgument } from '@seg/core';
import type { BatchOptions, BatchPlan, BatchSource } from './batches.js';
import type { ClassInfo } from './classes.js';
import { IGNORE, type Extent, type Mask, type Sample } from './image.js';
import { parseSample, type Pixels } from './pixels.js';

export interface SampleInfo extends Extent {
  name: string;
  /** How many pixels each class has. */
  pixels: number[];
}

export interface Split {
  items: SampleInfo[];
  load(index: number): Promise<Sample>;
  /** Makes training batches off the main thread, where the split can. */
  batches?(plan: BatchPlan, options?: BatchOptions): BatchSource;
}

export type SplitName = 'train' | 'val' | 'test';

export interface Dataset {
  classes: ClassInfo[];
  splits: Partial<Record<SplitName, Split>>;
  /** Of its images. */
  channels?: number;
  /** If its photos are stored with more than 8 bits: how many they use. */
  bits?: number;
}

const SPLIT = createRule(
  'a split {items, load}, such as splitOf(samples) or dataset.splits.val',
  (value) => Array.isArray((value as Split)?.items) && typeof (value as Split).load === 'function',
);
const SAMPLES = createRule('an array of {image, mask}', Array.isArray);

/** Throws unless `split`, a parameter called `name` of the function `subject`, is a `Split`. */
export const validateSplit = (subject: string, split: unknown, name = 'split'): void =>
  validateArgument(subject, name, split, SPLIT);

/**
 * A split of samples that are already in memory. Pixels are bytes from 0 to 255, and labels are class
 * indices, or 255 to ignore a pixel.
 */
export function splitOf(inputs: { image: Pixels; mask: Mask }[]): Split {
  validateArgument('splitOf', 'samples', inputs, SAMPLES);
  const samples = Array.from(inputs, (sample, index) =>
    parseSample('splitOf', sample as Sample, `samples[${index}]`),
  );
  const items = samples.map(({ image: { width, height }, mask }, index) => {
    const pixels: number[] = [];
    for (const label of mask.labels) if (label !== IGNORE) pixels[label] = (pixels[label] ?? 0) + 1;
    return {
      name: `sample ${index}`,
      width,
      height,
      pixels: Array.from(pixels, (count = 0) => count),
    };
  });
  return { items, load: async (index) => samples[index] };
}

/** The samples of several splits, one after another. */
export function joinSplits(splits: Split[]): Split {
  validateArgument('joinSplits', 'splits', splits, rules.array(SPLIT));
  const places = splits.flatMap((split) => split.items.map((_, index) => ({ split, index })));
  return {
    items: splits.flatMap(({ items }) => items),
    load: (at) => places[at].split.load(places[at].index),
  };
}

/** How many pixels each class has in a whole split. */
export const pixelCounts = ({ items }: Split, classes: number): number[] =>
  Array.from({ length: classes }, (_, label) =>
    items.reduce((sum, { pixels }) => sum + (pixels[label] ?? 0), 0),
  );
