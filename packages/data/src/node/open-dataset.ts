import { validateArgument, validateOptions } from '@seg/core';
import type { Dataset, Split, SplitName } from '../dataset.js';
import { holdOut } from '../layout/hold-out.js';
import { stemOf } from '../layout/paths.js';
import { isError, type Problem } from '../problem.js';
import { problemList } from './files.js';
import { DATASET_OPTION_RULES, PATH_RULE } from './option-rules.js';
import type { DatasetOptions } from './options.js';
import { readSample, type Decoding } from './sample-files.js';
import type { Scan, Scanned } from './scan/scan.js';
import { workerBatches } from './worker-batches.js';

export interface FolderDataset extends Dataset {
  /** How mask values were read, for people. */
  encoding: string;
  /** The splits that the folder's own names and lists state. Any other `val` was held out of `train`. */
  stated: SplitName[];
  warnings: Problem[];
}

/** The parsers load only here, so that reading one photo stays quick. */
export const scan = async (folder: string, options: DatasetOptions): Promise<Scan> =>
  (await import('./scan/scan.js')).scanDataset(folder, options);

/** A scan with no errors. */
export async function soundScan(folder: string, options: DatasetOptions): Promise<Required<Scan>> {
  const { decoding, samples, problems } = await scan(folder, options);
  const errors = problems.filter(isError).map(({ message }) => message);
  if (errors.length || !decoding) throw problemList(`Cannot open the dataset ${folder}:`, errors);
  return { decoding, samples, problems };
}

export function assignSplits(samples: Scanned[]): [SplitName, Scanned[]][] {
  const named = (split: SplitName) =>
    samples.filter(({ source }) => (source.split ?? 'train') === split);
  const [train, val] = [named('train'), named('val')];
  const held = val.length ? new Set() : holdOut(train.map(({ source }) => stemOf(source.image)));
  return [
    ['train', train.filter((_, index) => !held.has(index))],
    ['val', [...val, ...train.filter((_, index) => held.has(index))]],
    ['test', named('test')],
  ];
}

function fileSplit(samples: Scanned[], decoding: Decoding): Split {
  const sources = samples.map(({ source }) => source);
  const shapes = samples.map(({ width, height, channels }) => ({ width, height, channels }));
  return {
    items: samples.map(({ source, width, height, pixels }) => ({
      name: source.image,
      width,
      height,
      pixels,
    })),
    load: (index) => readSample(sources[index], decoding),
    batches: (plan, options) => workerBatches({ sources, shapes, decoding }, plan, options),
  };
}

/** Finds a folder's photos and labels, decodes each once, and names all that is wrong. */
export async function openDataset(
  folder: string,
  options: DatasetOptions = {},
): Promise<FolderDataset> {
  validateArgument('openDataset', 'directory', folder, PATH_RULE);
  validateOptions('openDataset', options, DATASET_OPTION_RULES);
  const { decoding, samples, problems } = await soundScan(folder, options);
  const splits = assignSplits(samples).filter(([, members]) => members.length);
  return {
    classes: decoding.encoding.classes,
    splits: Object.fromEntries(
      splits.map(([name, members]) => [name, fileSplit(members, decoding)]),
    ),
    channels: samples[0].channels,
    bits: decoding.bits,
    encoding: decoding.encoding.description,
    stated: [...new Set(samples.flatMap(({ source }) => source.split ?? []))],
    warnings: problems,
  };
}
