import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openDataset, pickDatasetOptions, type FolderDataset } from '@seg/data/node';
import type { JobKind } from '@seg/survey';
import { pickConfig, planOptions } from '@seg/train';
import { checkTrial, runTrial, type TrialOptions } from '@seg/train/compare';
import { runFiles, type Digests } from '@seg/train/node';
import type { Defining, Running } from '../common-options.js';
import { parseConfig } from '../config-file.js';
import { chooseSplit } from '../data-argument.js';
import { isSource } from '../definitions.js';
import { hashModelSources } from '../model-sources.js';
import { storedConfig } from '../train-config.js';
import { modelToTrain } from '../train-model.js';
import type { TrainConfig } from '../train-options.js';

/** One variant with one seed. */
export interface TrialJob {
  title: string;
  /** The dataset's folder. */
  data: string;
  out: string;
  config: TrainConfig;
  /** Of the model's source files, as the coordinator read them. */
  digests?: Digests;
  split: string;
  tolerance?: number;
}

/** What a configuration without `mosaic` was trained with: see `hasLegacyRuns`. */
const LEGACY_DEFAULTS: TrainConfig = { mosaic: false, loss: 'cross-entropy + dice' };

/** A worker's definition file, or a file that changed since planning, would train another network. */
function assertSameSources(expected: Digests = {}, actual: Digests): void {
  const name = Object.keys(expected).find((name) => actual[name] !== expected[name]);
  if (name === undefined) return;
  throw new Error(
    `The ${name} file differs from the one that the comparison was planned with: expected the ` +
      `digest ${expected[name]}, got ${actual[name] ?? 'no such file'}.`,
  );
}

export async function runJob(
  { title, out, config, digests, split, tolerance }: TrialJob,
  data: FolderDataset,
  {
    define,
    ...running
  }: Pick<TrialOptions, 'eager' | 'signal' | 'callbacks' | 'onDownload'> & Defining,
): Promise<void> {
  const scoring = { scored: chooseSplit(data, split)[1], tolerance };
  if (await checkTrial(data, { ...scoring, out, digests })) return;
  const localConfig = { define, ...(config.mosaic === undefined && LEGACY_DEFAULTS), ...config };
  const { last } = runFiles(out);
  const model = await modelToTrain(localConfig, data, existsSync(last) ? last : undefined);
  try {
    assertSameSources(digests, await hashModelSources(localConfig, model.settings.architecture));
    await runTrial(model, data, {
      ...planOptions(pickConfig(localConfig), model, data),
      ...running,
      ...scoring,
      ...{ out, title, digests },
      config: storedConfig(config),
      encoderWeights: config.encoderWeights,
    });
  } finally {
    model.dispose();
  }
}

export function refuseCode({ model = '' }: TrainConfig): void {
  if (isSource(model))
    throw new Error(
      `A worker runs no code that a job names. Start it with --define ${model}, and give the architecture by its name.`,
    );
}

/** For a worker, which checks a job's options as if they were typed, and has its own definitions. */
export const trialJobs = ({ eager, define }: Running & Defining): JobKind<TrialJob> => ({
  describe: ({ title }) => title,
  folders: ({ out }) => [out, join(out, 'samples'), join(out, '.seg', 'train')],
  async run(job) {
    const config = parseConfig(job.config);
    if (!config.model) throw new Error('The job names no model.');
    refuseCode(config);
    delete config.define;
    await runJob({ ...job, config }, await openDataset(job.data, pickDatasetOptions(config)), {
      eager,
      define,
    });
  },
});
