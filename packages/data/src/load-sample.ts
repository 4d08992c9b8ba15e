import { validateLabels } from '@seg/core';
import type { Split } from './dataset.js';
import type { Sample } from './image.js';
import { assertSameExtent, checkChannels, copyAsRgb, parseSample } from './pixels.js';

/** What a model requires of the samples that it is trained or scored on. */
export interface SampleConstraints {
  /** Every label must be less than this, or the ignore label. */
  classCount?: number;
  /** The model's channel count. If it is 3, gray and RGBA images are converted to RGB. */
  channels?: number;
}

/**
 * Loads sample `index` of any split, a user's own included, and validates it: byte pixels, a mask of
 * the image's size, the size that `split.items` states, and `constraints`.
 */
export async function loadSample(
  split: Split,
  index: number,
  { classCount, channels }: SampleConstraints = {},
): Promise<Sample> {
  const item = split.items[index];
  const subject = `"${item.name ?? `sample ${index}`}"`;
  const { image, mask } = parseSample(subject, await split.load(index));
  if (item.width !== undefined)
    assertSameExtent(subject, ['sample.image', image], [`split.items[${index}]`, item]);
  if (classCount !== undefined) validateLabels(subject, mask.labels, classCount);
  if (channels === undefined || channels === image.channels) return { image, mask };
  checkChannels(image.channels, channels, subject);
  return { image: copyAsRgb(image), mask };
}
