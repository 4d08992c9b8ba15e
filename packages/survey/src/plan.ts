import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { SegError } from '@seg/core';
import type { OutputDirectory } from '@seg/core/node';
import { comparable, type ClassInfo } from '@seg/data';
import { eachFile, isVideo, listInputs, problemList, type Input } from '@seg/data/node';
import { excludeResults } from './exclude-results.js';
import { hasTiffExtension } from './jobs/job.js';
import type { Settings } from './options.js';
import {
  getRecordFile,
  getTileDirectory,
  listProbabilityFiles,
  REPORT_FILES,
} from './output-names.js';
import {
  isFinished,
  isSameFile,
  listRecordFiles,
  listSubdirectory,
  readRecords,
  type Claim,
} from './records.js';

/** A record without its measurements. */
interface Earlier extends Claim {
  files: string[];
  hasResult: boolean;
  isDone: boolean;
}

export interface PlannedInput extends Input {
  earlier?: Earlier;
  isDone: boolean;
  /** It is not among the paths: an earlier run recorded it, and its results must be made again. */
  isReprocessed: boolean;
}

interface PlanOptions {
  fingerprint: string;
  settings: Settings;
  classes: ClassInfo[];
  overwrite?: boolean;
}

async function readEarlierRecords(output: OutputDirectory): Promise<Earlier[]> {
  const records: Earlier[] = [];
  for await (const record of readRecords(output.path)) {
    const { result, ...claim } = record;
    const isDone = isFinished(output.path, record);
    records.push({ ...claim, files: listRecordFiles(record), hasResult: Boolean(result), isDone });
  }
  // A record that can no longer be parsed would drop its image from the tables.
  const parsedFiles = new Set(records.map(({ name }) => getRecordFile(name)));
  await output.assertWritable(
    output.listRecordedFiles().filter((file) => /^records\//.test(file) && !parsedFiles.has(file)),
    { overwrite: true },
  );
  return records;
}

/** An input keeps the name that it had in an earlier run, and takes none that another has. */
async function settleNames(
  inputs: Input[],
  earlier: Earlier[],
): Promise<(Input & { earlier?: Earlier })[]> {
  const byInput = new Map(earlier.map((record) => [record.input, record]));
  const byName = new Map(earlier.map((record) => [comparable(record.name), record]));
  const present = new Set(inputs.map(({ path }) => resolve(path)));
  const taken = new Set([...byName.keys(), ...inputs.map(({ name }) => comparable(name))]);
  return eachFile(inputs, async ({ path, name }) => {
    const own = byInput.get(resolve(path));
    if (own) return { path, name: own.name, earlier: own };
    const rival = byName.get(comparable(name));
    if (!rival) return { path, name };
    // The photos may have moved, or be mounted elsewhere.
    if (!present.has(rival.input) && (await isSameFile(path, rival)))
      return { path, name: rival.name, earlier: rival };
    const wanted = name.replace(
      /[^/]*$/,
      (stem) => `${basename(dirname(resolve(path))).replace(/^\.+/, '')}_${stem}`,
    );
    let free = wanted;
    for (let count = 2; taken.has(comparable(free)); count++) free = `${wanted}~${count}`;
    taken.add(comparable(free));
    return { path, name: free };
  });
}

/** The files that an input's job may write, as far as that is known without decoding it. */
async function listExpectedFiles(
  directory: string,
  { path, name }: Input,
  { settings: { probabilities, features, levels }, classes }: PlanOptions,
): Promise<string[]> {
  if (isVideo(path)) return [getRecordFile(name), `overlays/${name}.mp4`, `frames/${name}.csv`];
  const listMatching = async (subdirectory: string, pattern: RegExp) =>
    (await listSubdirectory(directory, subdirectory)).filter((file) =>
      pattern.test(file.slice(subdirectory.length + 1)),
    );
  const isTiff = hasTiffExtension(path);
  return [
    [getRecordFile(name), `masks/${name}.png`, `masks/${name}.tif`, `overlays/${name}.jpg`],
    probabilities ? listProbabilityFiles(name, classes) : [],
    probabilities && isTiff ? [`probabilities/${name}.tif`] : [],
    features?.map((feature) => `features/${name}/${feature}.jpg`) ?? [],
    levels ? await listMatching(`features/${name}`, /^level-\d+\.jpg$/) : [],
    isTiff ? await listMatching(getTileDirectory(name), /^\d+_\d+\.jpg$/) : [],
  ].flat();
}

function throwResultsExist(reason: string): never {
  throw new SegError(
    'SEG_OUTPUT_EXISTS',
    `${reason}. Choose another --out, or pass --overwrite to replace results.`,
  );
}

function assertInputsExist(directory: string, records: Earlier[]): void {
  const missing = records.filter(({ input }) => !existsSync(input));
  if (missing.length === 0) return;
  const { message } = problemList(
    `${directory} holds results of another model or other options that cannot be made again, because ` +
      'their inputs are missing. Pass the new paths of those inputs too, choose another --out, or delete these results:',
    missing.map(
      ({ input, name, files }) =>
        `${input}: ${[getRecordFile(name), ...files.slice(0, 4)].join(', ')}${files.length > 4 ? ', …' : ''}`,
    ),
  );
  throw new SegError('SEG_OUTPUT_EXISTS', message);
}

/**
 * Names each input's results and finds those that are done. Throws before any work if a file would
 * be lost. All results in a directory come from one model and one set of options, so a change of
 * those adds the other recorded inputs.
 */
export async function planSurvey(
  paths: string[],
  output: OutputDirectory,
  options: PlanOptions,
): Promise<PlannedInput[]> {
  const { fingerprint, overwrite } = options;
  const records = await readEarlierRecords(output);
  const resultFiles = [...output.listRecordedFiles(), ...records.flatMap(({ files }) => files)];
  const inputs = await settleNames(
    await excludeResults(await listInputs(paths, []), paths, output.path, resultFiles),
    records,
  );
  const isOutdated = (record: Earlier) => record.hasResult && record.fingerprint !== fingerprint;
  const wasInterrupted = ({ hasResult, files, input }: Earlier) =>
    !hasResult && files.length > 0 && existsSync(input);
  const inputNames = new Set(inputs.map(({ name }) => name));
  const reprocessed = records.filter(
    (record) => !inputNames.has(record.name) && (isOutdated(record) || wasInterrupted(record)),
  );
  const planned: PlannedInput[] = [
    ...inputs.map((input) => ({
      ...input,
      isDone: !overwrite && Boolean(input.earlier?.isDone && !isOutdated(input.earlier)),
      isReprocessed: false,
    })),
    ...reprocessed.map((earlier) => ({
      path: earlier.input,
      name: earlier.name,
      earlier,
      isDone: false,
      isReprocessed: true,
    })),
  ];

  // What --overwrite does not allow comes first, so that no message advises it in vain.
  const pending = planned.filter(({ isDone }) => !isDone);
  const files = await eachFile(pending, (input) => listExpectedFiles(output.path, input, options));
  await output.assertWritable([...files.flat(), ...REPORT_FILES], { overwrite: true });
  assertInputsExist(output.path, reprocessed);
  if (overwrite) return planned;

  if (records.some(isOutdated))
    throwResultsExist(`${output.path} holds results of another model or other options`);
  await output.assertWritable(files.filter((_, index) => !pending[index].earlier).flat());
  await eachFile(planned, async ({ path, earlier }) => {
    if (earlier?.hasResult && !(await isSameFile(path, earlier)))
      throwResultsExist(`${path} has changed since its results in ${output.path} were made`);
  });
  return planned;
}
