import { createHash, hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { loadSample, type Split } from '@seg/data';
import pMap from 'p-map';
import type { Digests } from './train-types.js';

const DIGEST_LENGTH = 12;
const DECODE_CONCURRENCY = 4;

export const hashJson = (value: unknown): string =>
  hash('sha256', JSON.stringify(value)).slice(0, DIGEST_LENGTH);

/** Covers the images' names, sizes and class pixel counts. Checkpoints store this exact text. */
export const describeSplits = (train: Split, val: Split): string =>
  `${train.items.length} + ${val.items.length} photos, fingerprint ${hashJson([train.items, val.items])}`;

/**
 * A digest of the decoded pixels and labels of `split`.
 *
 * @param maxPixelCount If the split has more pixels, only an evenly spaced subset of images is read.
 */
export async function hashSamples(split: Split, maxPixelCount = Infinity): Promise<string> {
  const pixelCount = split.items.reduce((sum, { width, height }) => sum + width * height, 0);
  const stride = Math.max(Math.ceil(pixelCount / maxPixelCount), 1);
  const indices = [...split.items.keys()].filter((index) => index % stride === 0);
  async function hashSample(index: number): Promise<string> {
    const { image, mask } = await loadSample(split, index);
    return createHash('sha256').update(image.data).update(mask.labels).digest('hex');
  }
  return hashJson(await pMap(indices, hashSample, { concurrency: DECODE_CONCURRENCY }));
}

/** One indented line for each key of `current` that has another value in `stored`. */
export const listChanges = (stored: Record<string, unknown>, current: object): string[] =>
  Object.entries(current)
    .filter(([name, value]) => !isDeepStrictEqual(stored[name], value))
    .map(
      ([name, value]) =>
        `\n  ${name} was ${JSON.stringify(stored[name])}, and is now ${JSON.stringify(value)}`,
    );

/** Like `listChanges`, but skips digests that `stored` lacks, as files of earlier releases do. */
export const listDigestChanges = (stored: Digests, current: Digests): string[] =>
  listChanges({ ...current, ...stored }, current);
