import { stat } from 'node:fs/promises';
import { parse, relative, resolve } from 'node:path';
import { rules, validateOptions, type OptionRules } from '@seg/core';
import { withFileErrorContext, withOutputDirectory, type OutputDirectory } from '@seg/core/node';
import { IGNORE, toLabels, uniqueNames, type ClassInfo, type MaskEncoding } from '@seg/data';
import {
  encodingOfMasks,
  listMasks,
  type Input,
  type MaskOptions,
  type OnProgress,
} from '@seg/data/node';
import { excludeResults } from './exclude-results.js';
import { startMeasuring, type Findings } from './findings.js';
import { largeOverlay } from './jobs/large-overlay.js';
import { inspectParts, readingParts } from './mask-parts.js';
import { MEASURING_RULES, normalizeMeasuring, normalizePaths, PATH_RULE } from './option-rules.js';
import type { Measuring } from './options.js';
import { listOutputFiles, MEASURE_OWNER, REPORT_FILES } from './output-names.js';
import { recognizeMeasureFiles } from './recognize.js';
import { writeReport } from './report/write.js';
import type { Entry, Failure } from './results.js';
import { createStagingArea, type StageFile } from './staging.js';

export interface MeasureMasksOptions extends Measuring, MaskOptions {
  /** A folder for the report and its tables. */
  out?: string;
  overwrite?: boolean;
  onProgress?: OnProgress;
}

const OPTION_RULES: OptionRules<MeasureMasksOptions> = {
  ...MEASURING_RULES,
  classes: rules.union(
    rules.integer({ min: 1 }),
    rules.array(rules.union(rules.string, rules.object)),
  ),
  ignore: rules.integer({ min: 0 }),
  out: PATH_RULE,
  overwrite: rules.boolean,
  onProgress: rules.function,
};

export interface MeasuredMasks {
  /** `mixed` if the images' units differ. */
  unit: Findings['unit'] | 'mixed';
  images: (Findings & { file: string; classes: ClassInfo[] })[];
  failed: Failure[];
  files: string[];
}

async function masksIn(paths: string[]): Promise<Input[]> {
  const found = new Map<string, Input>();
  for (const path of paths) {
    const isFolder = (await withFileErrorContext('read', path, () => stat(path))).isDirectory();
    for (const { file } of isFolder ? await listMasks(path) : [{ file: path }]) {
      const { dir, name } = parse(isFolder ? relative(path, file) : parse(file).base);
      found.set(resolve(file), {
        path: file,
        name: [...dir.split(/[/\\]/).filter(Boolean), name].join('/'),
      });
    }
  }
  const names = uniqueNames([...found.values()]);
  return [...found.values()].map(({ path }, index) => ({ path, name: names[index] }));
}

async function measureOne(
  file: string,
  name: string,
  encoding: MaskEncoding,
  options: MeasureMasksOptions,
  stageFile?: StageFile,
): Promise<Entry> {
  const { classes } = encoding;
  return readingParts(file, async (parts, tiff) => {
    let sinks;
    for await (const part of parts) {
      sinks ??= {
        measuring: await withFileErrorContext('measure', file, async () =>
          startMeasuring(tiff ?? part, classes, options),
        ),
        picture: stageFile && (await largeOverlay(stageFile, name, tiff ?? part, 1, classes)),
      };
      const labels = toLabels(part, encoding);
      sinks.measuring.add(labels);
      await sinks.picture?.add(labels);
    }
    return {
      name,
      classes,
      findings: sinks!.measuring.finish(),
      outputs: (await sinks!.picture?.finish()) ?? { overlay: '' },
    };
  });
}

interface MaskResults {
  entries: (Entry & { file: string })[];
  failed: Failure[];
}

async function measureAll(
  masks: Input[],
  options: MeasureMasksOptions,
  stageFile?: StageFile,
): Promise<MaskResults> {
  const { classes, onProgress } = options;
  const failed: Failure[] = [];
  const attempt = <Result>(input: string, work: Promise<Result>) =>
    work.catch(({ message }) => void failed.push({ input, reason: message }));

  const inspected = [];
  for (const [at, { path: file, name }] of masks.entries()) {
    const found = await attempt(file, inspectParts(file));
    if (found) inspected.push({ file, name, ...found });
    onProgress?.((at + 1) / 2, masks.length);
  }
  const plain = inspected.filter(({ carried }) => !carried);
  // A no-data value of 0 is only a way to make the background transparent.
  const ignore = options.ignore ?? plain.find(({ noData }) => noData && noData <= IGNORE)?.noData;
  const shared = plain.length
    ? encodingOfMasks(
        plain.flatMap(({ summaries }) => summaries),
        { classes, ignore },
      )
    : undefined;

  const entries: MaskResults['entries'] = [];
  for (const [at, { file, name, summaries, carried }] of inspected.entries()) {
    const work = async () =>
      measureOne(
        file,
        name,
        carried
          ? encodingOfMasks(summaries, { classes, ignore: options.ignore }, carried)
          : shared!,
        options,
        stageFile,
      );
    const entry = await attempt(file, work());
    if (entry) entries.push({ ...entry, file });
    onProgress?.((masks.length + at + 1) / 2, masks.length);
  }
  return { entries, failed };
}

function summarizeResults({ entries, failed }: MaskResults, files: string[]): MeasuredMasks {
  const images = entries.map(({ file, classes, findings }) => ({ file, classes, ...findings! }));
  const [unit = 'px', other] = new Set(images.map((image) => image.unit));
  return { unit: other ? 'mixed' : unit, images, failed, files };
}

/** With `overwrite`, the new report and overlays replace all earlier ones, once they are complete. */
async function measureIntoDirectory(
  paths: string[],
  output: OutputDirectory,
  options: MeasureMasksOptions,
): Promise<MeasuredMasks> {
  const { overwrite } = options;
  const earlierFiles = output.listRecordedFiles();
  const masks = await excludeResults(await masksIn(paths), paths, output.path, earlierFiles);
  const overlays = masks.map(({ name }) => `overlays/${name}.jpg`);
  await output.assertWritable([...REPORT_FILES, ...overlays], { overwrite });
  const { stagedFiles, stageFile } = createStagingArea(output);
  const results = await measureAll(masks, options, stageFile);
  const { entries, failed } = results;
  if (entries.length === 0 && earlierFiles.length > 0) return summarizeResults(results, []);

  const currentFiles = new Set([
    ...REPORT_FILES,
    ...entries.flatMap(({ outputs }) => listOutputFiles(outputs)),
  ]);
  await output.commit(stagedFiles.filter(({ name }) => currentFiles.has(name)));
  const files = await writeReport(output, entries, { ...options, failed });
  if (overwrite) await output.remove(earlierFiles.filter((file) => !currentFiles.has(file)));
  return summarizeResults(results, files);
}

/** Measures these masks, and all in these directories. Those that carry no classes are read alike. */
export async function measureMasks(
  paths: string | string[],
  options: MeasureMasksOptions = {},
): Promise<MeasuredMasks> {
  const maskPaths = normalizePaths('measureMasks', paths);
  validateOptions('measureMasks', options, OPTION_RULES);
  const normalized = normalizeMeasuring(options);
  if (options.out === undefined)
    return summarizeResults(await measureAll(await masksIn(maskPaths), normalized), []);
  return withOutputDirectory(
    options.out,
    { owner: MEASURE_OWNER, recognizeFiles: recognizeMeasureFiles },
    (output) => measureIntoDirectory(maskPaths, output, normalized),
  );
}
