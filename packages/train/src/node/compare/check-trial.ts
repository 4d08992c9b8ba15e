import { existsSync } from 'node:fs';
import { SegError, validateArgument, validateOptions } from '@seg/core';
import type { Dataset } from '@seg/data';
import { listDigestChanges } from '../fingerprint.js';
import { PATH_RULE, TRAIN_OPTION_RULES } from '../option-rules.js';
import { CONFIG_FILE_NAME } from '../run-files.js';
import { assertConfigFileUsable, removeResults, withRunOutput } from '../run-output.js';
import type { TrainOptions } from '../train-types.js';
import { SCORING_RULES, validateRequiredOptions } from './option-rules.js';
import { computeDataDigests, readStoredDigests } from './trial-digests.js';
import { readTrialFile } from './trial-file.js';
import { listTrialFileNames, readTrial, type Scoring } from './trial.js';

export type CheckTrialOptions = Scoring &
  Pick<TrainOptions, 'out' | 'overwrite' | 'inputFiles' | 'digests'>;

const { out, overwrite, inputFiles, digests } = TRAIN_OPTION_RULES;
const OPTION_RULES = { ...SCORING_RULES, out, overwrite, inputFiles, digests };
const REMEDY = 'Choose another --out, or pass --overwrite to run all again.';

async function assertSameInputs(data: Dataset, { out, digests }: CheckTrialOptions): Promise<void> {
  const trial = await readTrialFile(out);
  const stored = await readStoredDigests(out, trial);
  if (trial && !stored) {
    throw new SegError(
      'SEG_OUTPUT_EXISTS',
      `The run in ${out} has neither digests nor a checkpoint, so its training data is unknown. ${REMEDY}`,
    );
  }
  if (!stored) return;
  const changes = listDigestChanges(stored, { ...digests, ...(await computeDataDigests(data)) });
  if (changes.length === 0) return;
  throw new SegError(
    'SEG_OUTPUT_EXISTS',
    `The run in ${out} was trained on other inputs:${changes.join('')}\n${REMEDY}`,
  );
}

/**
 * Checks a run directory before any training, and changes no file. It throws if the directory
 * holds a run of other data or `digests` (unless `overwrite` is set), or a user's file that the
 * trial would have to replace.
 *
 * @returns Whether the directory holds a finished trial that is to be kept.
 */
export async function checkTrial(data: Dataset, options: CheckTrialOptions): Promise<boolean> {
  validateOptions('checkTrial', options, OPTION_RULES);
  validateRequiredOptions('checkTrial', options, OPTION_RULES, ['out', 'scored']);
  const { out, overwrite, scored, tolerance } = options;
  if (!existsSync(out)) return false;
  if (!overwrite && (await readTrial(out, { scored, tolerance }))) {
    await assertSameInputs(data, options);
    return true;
  }
  await withRunOutput({ ...options, resume: !overwrite }, async (run) => {
    await run.output.assertWritable(listTrialFileNames(scored), { overwrite: true });
    await assertConfigFileUsable(run);
    if (!overwrite) await assertSameInputs(data, options);
  });
  return false;
}

/** Deletes the files that `runTrial` wrote in `out`, and no others. */
export async function clearTrial(out: string): Promise<void> {
  validateArgument('clearTrial', 'out', out, PATH_RULE);
  if (!existsSync(out)) return;
  await withRunOutput({ out, overwrite: true }, async ({ output }) => {
    await removeResults(output);
    await output.remove([CONFIG_FILE_NAME]);
  });
}
