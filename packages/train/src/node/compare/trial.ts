import { currentBackend, type Pair } from '@seg/backend';
import { validateArgument, validateOptions } from '@seg/core';
import { encodeMask, type Dataset, type Split } from '@seg/data';
import { summarize, type Model } from '@seg/models';
import { createSegmenter, evaluate } from '@seg/predict';
import { hashJson } from '../fingerprint.js';
import { PATH_RULE } from '../option-rules.js';
import { sampleIndices } from '../report/samples.js';
import { getSampleFileName, TRIAL_FILE_NAME } from '../run-files.js';
import { withRunOutput } from '../run-output.js';
import { runTraining } from '../run-training.js';
import type { TrainOptions } from '../train-types.js';
import { SCORING_RULES, TRIAL_OPTION_RULES, validateRequiredOptions } from './option-rules.js';
import { computeDataDigests, getSplitDigest } from './trial-digests.js';
import { readTrialFile, type Trial } from './trial-file.js';

export const FLOPS_SIZE: Pair = [256, 256];

export interface Scoring {
  /** What the trained model is scored on. */
  scored: Split;
  tolerance?: number;
}

export type TrialOptions = Omit<TrainOptions, 'resume' | 'overwrite'> & Scoring;

const hashScoring = ({ scored, tolerance = 0 }: Scoring) => hashJson([scored.items, tolerance]);

/** The files that `runTrial` writes in addition to those of `train`. */
export const listTrialFileNames = (scored: Split): string[] => [
  TRIAL_FILE_NAME,
  ...sampleIndices(scored).map(getSampleFileName),
];

/** The result in `out`, unless its run has not ended or was scored in another way. */
export async function readTrial(out: string, scoring: Scoring): Promise<Trial | undefined> {
  validateArgument('readTrial', 'out', out, PATH_RULE);
  validateOptions('readTrial', scoring, SCORING_RULES);
  validateRequiredOptions('readTrial', scoring, SCORING_RULES, ['scored']);
  const trial = await readTrialFile(out);
  if (trial?.scoring !== hashScoring(scoring)) return undefined;
  const { scoredData } = trial;
  return !scoredData || scoredData === (await getSplitDigest(scoring.scored)) ? trial : undefined;
}

async function scoreModel(model: Model, { scored, tolerance, signal, eager }: TrialOptions) {
  const segmenter = createSegmenter(model, { eager });
  const indices = sampleIndices(scored);
  const sampleFiles = new Map<string, Uint8Array>();
  const times: number[] = [];
  const predict: typeof segmenter.predict = async (image) => {
    const [index, start] = [times.length, performance.now()];
    const mask = await segmenter.predict(image);
    times.push(performance.now() - start);
    if (indices.includes(index))
      sampleFiles.set(getSampleFileName(index), encodeMask(mask, model.settings.classes));
    return mask;
  };
  const scores = await evaluate({ ...segmenter, predict }, scored, { tolerance, signal }).finally(
    segmenter.dispose,
  );
  const framesPerSecond = 1000 / times.sort((a, b) => a - b)[(times.length - 1) >> 1];
  return { scores, framesPerSecond, sampleFiles };
}

/**
 * Trains into a run directory, from its checkpoint if it has one, and scores the best model.
 * Resolves to `undefined` if `signal` aborts it.
 */
export async function runTrial(
  model: Model,
  data: Dataset,
  options: TrialOptions,
): Promise<Trial | undefined> {
  validateOptions('runTrial', options, TRIAL_OPTION_RULES);
  validateRequiredOptions('runTrial', options, TRIAL_OPTION_RULES, ['out', 'scored']);
  return withRunOutput({ ...options, resume: true }, async (run) => {
    const { output, checkpoint } = run;
    await output.assertWritable(listTrialFileNames(options.scored), { overwrite: true });
    const digests = { ...options.digests, ...(await computeDataDigests(data)) };
    const { steps, seconds, best, interrupted } = await runTraining(run, model, data, {
      ...options,
      digests,
    });
    if (interrupted) return undefined;
    const evaluation = await scoreModel(model, options).catch((error) => {
      if (!options.signal?.aborted) throw error;
    });
    if (!evaluation) return undefined;
    const { sampleFiles, ...measurements } = evaluation;
    const { parameters, flops } = summarize(model, FLOPS_SIZE);
    const trial: Trial = {
      scoring: hashScoring(options),
      scoredData: await getSplitDigest(options.scored),
      digests: { ...checkpoint?.provenance.digests, ...digests },
      ...measurements,
      validation: best!.scores,
      steps,
      seconds,
      parameters,
      flops,
      backend: currentBackend().name,
    };
    for (const [name, bytes] of sampleFiles) await output.write(name, bytes);
    await output.write(TRIAL_FILE_NAME, JSON.stringify(trial));
    return trial;
  });
}
