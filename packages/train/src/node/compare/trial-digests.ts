import { existsSync } from 'node:fs';
import type { Dataset, Split } from '@seg/data';
import { checkData } from '../../plan.js';
import { readCheckpoint } from '../checkpoint.js';
import { describeSplits, hashSamples } from '../fingerprint.js';
import { runFiles } from '../run-files.js';
import type { Digests } from '../train-types.js';
import type { Trial } from './trial-file.js';

/** The keys of `computeDataDigests`. */
export const DATA_DIGEST_NAMES = ['data', 'trainingData', 'validationData'];

const splitDigests = new WeakMap<Split, string>();

/** A digest of every pixel and label of `split`. All runs of a comparison share one computation. */
export async function getSplitDigest(split: Split): Promise<string> {
  if (!splitDigests.has(split)) splitDigests.set(split, await hashSamples(split));
  return splitDigests.get(split)!;
}

export async function computeDataDigests(data: Dataset): Promise<Digests> {
  const { train, val } = checkData(data);
  return {
    data: describeSplits(train, val),
    trainingData: await getSplitDigest(train),
    validationData: await getSplitDigest(val),
  };
}

/**
 * What the run in `out` was trained on, if that is known. A trial of an earlier release has no
 * digests, but its checkpoint has `data`.
 */
export async function readStoredDigests(out: string, trial?: Trial): Promise<Digests | undefined> {
  if (trial?.digests) return trial.digests;
  const { last } = runFiles(out);
  if (!existsSync(last)) return undefined;
  const { identity, provenance } = await readCheckpoint(last);
  return { data: identity.data as string, ...provenance.digests };
}
