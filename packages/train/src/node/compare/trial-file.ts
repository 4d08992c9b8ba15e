import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ignoreMissingFile, withFileErrorContext } from '@seg/core/node';
import type { AllScores, Scores } from '@seg/metrics';
import { TRIAL_FILE_NAME } from '../run-files.js';
import type { Digests } from '../train-types.js';

/** The result of one run of a comparison. */
export interface Trial {
  /** A digest of the scored split's file list and the tolerance. */
  scoring: string;
  /** A digest of the scored split's pixels and labels. Earlier releases stored none. */
  scoredData?: string;
  /** Of the training and validation data, and the run's `digests`. Earlier releases stored none. */
  digests?: Digests;
  scores: AllScores;
  validation: Scores;
  steps: number;
  seconds: number;
  parameters: number;
  /** For one image of 256². */
  flops: number;
  /** From the median time to turn a scored image into its mask. */
  framesPerSecond: number;
  backend: string;
}

const REQUIRED_KEYS = ['scoring', 'scores', 'validation', 'parameters', 'flops', 'backend'];

/** The trial in the run directory `out`, or `undefined` if its file is missing or is no trial. */
export async function readTrialFile(out: string): Promise<Trial | undefined> {
  const path = join(out, TRIAL_FILE_NAME);
  const text = await withFileErrorContext('read', path, () =>
    ignoreMissingFile(readFile(path, 'utf8')),
  );
  try {
    const trial = JSON.parse(text ?? '{}') as Trial;
    return REQUIRED_KEYS.every((key) => key in trial) ? trial : undefined;
  } catch {
    return undefined;
  }
}
