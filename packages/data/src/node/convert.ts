import { readFile } from 'node:fs/promises';
import { extname, join, posix, resolve } from 'node:path';
import {
  createRule,
  rules,
  SegError,
  validateArgument,
  validateOptions,
  type OptionRules,
} from '@seg/core';
import { withOutputDirectory, type OutputDirectory, type StagedFile } from '@seg/core/node';
import type { ClassInfo } from '../classes.js';
import { cutTiles } from '../cut-tiles.js';
import type { SplitName } from '../dataset.js';
import { IGNORE, type Sample, type Size } from '../image.js';
import { shareOut } from '../layout/hold-out.js';
import { stemOf, withoutExtension } from '../layout/paths.js';
import { uniqueNames } from '../layout/unique-names.js';
import { checkPixels } from '../limits.js';
import { encodeMask } from '../masks/png.js';
import type { Problem } from '../problem.js';
import { eachFile } from './each-file.js';
import { isInside, resolveRealPath } from './files.js';
import { encodeLossless } from './image-file.js';
import { soundScan } from './open-dataset.js';
import { DATASET_OPTION_RULES, PATH_RULE } from './option-rules.js';
import { pickDatasetOptions, type DatasetOptions } from './options.js';
import { assertDatasetWritable, commitDataset } from './output/dataset-output.js';
import { formatConvertedDescription, omitClassValues } from './output/descriptions.js';
import { recognizeConvertedFiles } from './output/recognize-files.js';
import { readSample } from './sample-files.js';
import type { Scanned } from './scan/scan.js';

export interface ConvertOptions extends DatasetOptions {
  out: string;
  /** Cut into tiles of this size: one number, or height and width. */
  tile?: number | Size;
  /** Leave out photos and tiles that show only the first class. */
  dropEmpty?: boolean;
  /** Share the training photos out to train, val and test in these proportions. */
  split?: number[];
  /** Replace an earlier conversion. No other file is ever replaced. */
  overwrite?: boolean;
}

export interface Converted {
  classes: ClassInfo[];
  encoding: string;
  /** How many images were written to each. */
  splits: Partial<Record<SplitName, number>>;
  dropped: number;
  warnings: Problem[];
}

const SPLITS = ['train', 'val', 'test'] as const;

const OPTION_RULES: OptionRules<ConvertOptions> = {
  ...DATASET_OPTION_RULES,
  out: PATH_RULE,
  tile: rules.size(),
  dropEmpty: rules.boolean,
  split: createRule('the proportions of train, val and test, such as [80, 10, 10]', (value) => {
    if (!rules.array(rules.number({ min: 0 })).test(value)) return false;
    const proportions = value as number[];
    return proportions.length <= SPLITS.length && proportions.some(Boolean);
  }),
  overwrite: rules.boolean,
};

function splitsOf(samples: Scanned[], shares?: number[]): (SplitName | undefined)[] {
  const stated = samples.map(({ source }) => source.split);
  const splits = stated.some(Boolean) || shares ? stated.map((split) => split ?? 'train') : stated;
  if (!shares) return splits;
  const open = [...splits.keys()].filter((at) => splits[at] === 'train');
  shareOut(
    open.map((at) => withoutExtension(samples[at].source.image)),
    shares,
  ).forEach((part, at) => (splits[open[at]] = SPLITS[part]));
  return splits;
}

/** Throws if the commit would delete a file of the source dataset. */
async function assertSourcesNotOwned(
  output: OutputDirectory,
  directory: string,
  samples: Scanned[],
): Promise<void> {
  const outputRoot = await resolveRealPath(output.path);
  const ownedPaths = new Set(output.listRecordedFiles().map((name) => resolve(outputRoot, name)));
  if (!ownedPaths.size) return;
  const names = new Set(
    samples.flatMap(({ source }) => [source.image, source.labels ?? source.image]),
  );
  await eachFile([...names], async (name) => {
    if (!ownedPaths.has(await resolveRealPath(join(directory, name)))) return;
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      `${output.path} holds ${name}, which is being converted. Choose another --out.`,
    );
  });
}

async function writeDataset(
  output: OutputDirectory,
  directory: string,
  options: ConvertOptions,
): Promise<Converted> {
  const { tile, dropEmpty, onProgress } = options;
  const size = typeof tile === 'number' ? ([tile, tile] as Size) : tile;
  if (size) checkPixels({ height: size[0], width: size[1] });
  await assertDatasetWritable(output, options.overwrite);
  const { decoding, samples, problems } = await soundScan(directory, pickDatasetOptions(options));
  await assertSourcesNotOwned(output, decoding.folder, samples);
  const classes = omitClassValues(decoding.encoding.classes);
  const splits = splitsOf(samples, options.split);
  // Only a file's own name is used, so no path in an annotation leads out of the folder.
  const names = uniqueNames(
    samples.map(({ source: { image } }, index) => ({
      name: `${splits[index] ?? '.'}/${stemOf(image)}`,
      path: image,
    })),
  ).map((name) => name.split('/')[1]);

  const files: StagedFile[] = [];
  const result: Converted = {
    classes,
    encoding: decoding.encoding.description,
    splits: {},
    dropped: 0,
    warnings: problems,
  };

  async function stageSample(
    name: string,
    split: SplitName | undefined,
    { image, mask }: Sample,
    original?: string,
  ) {
    if (dropEmpty && mask.labels.every((label) => label === 0 || label === IGNORE))
      return void result.dropped++;
    const { bytes, extension } = original
      ? { bytes: await readFile(original), extension: extname(original) }
      : await encodeLossless(image);
    files.push(
      await output.stage(posix.join(split ?? '', 'images', name + extension), bytes),
      await output.stage(
        posix.join(split ?? '', 'masks', `${name}.png`),
        encodeMask(mask, classes),
      ),
    );
    result.splits[split ?? 'train'] = (result.splits[split ?? 'train'] ?? 0) + 1;
  }

  await eachFile(
    samples,
    async ({ source, fits }, index) => {
      const sample = await readSample(source, decoding);
      const original =
        !fits && !source.isEmbedded ? join(decoding.folder, source.image) : undefined;
      if (!size) return stageSample(names[index], splits[index], sample, original);
      for (const { left, top, ...part } of cutTiles(sample, size))
        await stageSample(`${names[index]}_${left}_${top}`, splits[index], part);
    },
    onProgress,
  );
  await commitDataset(output, files, formatConvertedDescription(classes, decoding.bits));
  return result;
}

/**
 * Writes any dataset as upright images with palette masks, and a `dataset.json` of its classes.
 * `out` changes only after every file has been written.
 */
export async function convertDataset(
  directory: string,
  options: ConvertOptions,
): Promise<Converted> {
  validateArgument('convertDataset', 'directory', directory, PATH_RULE);
  validateOptions('convertDataset', options, OPTION_RULES);
  const { out } = options;
  validateArgument('convertDataset', 'out', out, PATH_RULE);
  if (isInside(await resolveRealPath(directory), await resolveRealPath(out)))
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      `${out} holds the dataset itself. Choose another --out.`,
    );
  const recognizeFiles = () => recognizeConvertedFiles(out, directory);
  return withOutputDirectory(out, { owner: 'convert', recognizeFiles }, (output) =>
    writeDataset(output, directory, options),
  );
}
