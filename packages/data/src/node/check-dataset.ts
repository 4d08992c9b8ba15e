import { rules, validateArgument, validateOptions } from '@seg/core';
import { withOutputFile } from '@seg/core/node';
import type { ClassInfo } from '../classes.js';
import type { SplitName } from '../dataset.js';
import { brief, fault, isError, warning, type Problem } from '../problem.js';
import type { Format } from './formats.js';
import { assignSplits, scan } from './open-dataset.js';
import { DATASET_OPTION_RULES, PATH_RULE } from './option-rules.js';
import type { DatasetOptions } from './options.js';
import type { Scan } from './scan/scan.js';

export interface DatasetReport {
  format?: Format;
  /** How the labels' values were read, for people. */
  encoding?: string;
  /** A photo and its labels. */
  example?: { image: string; labels?: string };
  channels?: number;
  bits?: number;
  /** The number of sound photos in each split that the dataset states. */
  splits: Partial<Record<SplitName, number>>;
  /** How many of `train` training holds out for validation. */
  heldOut: number;
  classes: (ClassInfo & { pixels: number; share: number; photos: number })[];
  ignoredPixels: number;
  /** Errors first. */
  problems: Problem[];
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function doubtsAbout(classes: DatasetReport['classes'], { samples, decoding }: Scan): Problem[] {
  const absent = classes.filter(({ pixels }) => !pixels).map(({ name }) => name);
  const specks = classes.flatMap(({ name, photos, pixels }, label) => {
    if (photos !== 1 || pixels > 16 || samples.length < 2 || decoding?.format !== 'masks')
      return [];
    const file = samples.find((sample) => sample.pixels[label])!.source.labels;
    return warning(
      `"${name}" is only ${pixels} pixels of ${file}, so it may be a stray value.`,
      file,
    );
  });
  return [
    ...(absent.length ? [warning(`No pixel is labelled as ${brief(absent)}.`)] : []),
    ...specks,
    ...(classes.length === 2 && classes[1].share > 0.8
      ? [
          warning(
            `Most pixels are "${classes[1].name}". If that is the background, list the classes' values in dataset.json.`,
          ),
        ]
      : []),
  ];
}

function reportOn(found: Scan): DatasetReport {
  const { decoding, samples } = found;
  const labelled = sum(samples.map(({ pixels }) => sum(pixels)));
  const classes = (decoding?.encoding.classes ?? []).map((info, label) => {
    const counts = samples.map(({ pixels }) => pixels[label]);
    return {
      ...info,
      pixels: sum(counts),
      share: sum(counts) / (labelled || 1),
      photos: counts.filter(Boolean).length,
    };
  });
  const stated = Map.groupBy(samples, ({ source }) => source.split ?? 'train');
  const splits = assignSplits(samples);
  const problems = [...found.problems, ...doubtsAbout(classes, found)];
  return {
    format: decoding?.format,
    encoding: decoding?.encoding.description,
    example: samples[0] && { image: samples[0].source.image, labels: samples[0].source.labels },
    channels: samples[0]?.channels,
    bits: decoding?.bits,
    splits: Object.fromEntries(
      splits.flatMap(([name]) => (stated.has(name) ? [[name, stated.get(name)!.length]] : [])),
    ),
    heldOut: (stated.get('train')?.length ?? 0) - splits[0][1].length,
    classes,
    ignoredPixels: decoding
      ? sum(samples.map(({ width, height }) => width * height)) - labelled
      : 0,
    problems: [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))],
  };
}

/** The options of `checkDataset`. */
export interface CheckOptions extends DatasetOptions {
  /** The path of an HTML page to write, which shows the dataset. */
  sheet?: string;
  /** Whether an earlier check's sheet is replaced: true by default. No other file ever is. */
  overwrite?: boolean;
}

const CHECK_OPTION_RULES = { ...DATASET_OPTION_RULES, sheet: PATH_RULE, overwrite: rules.boolean };

/** Says how a dataset is read and what is wrong with it. */
export async function checkDataset(
  directory: string,
  options: CheckOptions = {},
): Promise<DatasetReport> {
  validateArgument('checkDataset', 'directory', directory, PATH_RULE);
  validateOptions('checkDataset', options, CHECK_OPTION_RULES);
  const { sheet, overwrite = true, ...datasetOptions } = options;
  const scanOrReportError = () =>
    scan(directory, datasetOptions).catch(({ message }): Scan => ({
      samples: [],
      problems: [fault(message)],
    }));
  if (!sheet) return reportOn(await scanOrReportError());

  const { contactSheet, isContactSheet } = await import('./contact-sheet.js');
  const outputOptions = { command: 'check', overwrite, recognizeFile: isContactSheet };
  return withOutputFile(sheet, outputOptions, async (write) => {
    const { decoding, ...scanned } = await scanOrReportError();
    const report = reportOn({ ...scanned, decoding });
    if (decoding) await write(await contactSheet(directory, report, { ...scanned, decoding }));
    return report;
  });
}
