import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rules, validateArgument, validateOptions, type OptionRules } from '@seg/core';
import { withOutputDirectory, type OutputDirectory } from '@seg/core/node';
import { computeFingerprint } from './hash.js';
import { runJob, type Job } from './jobs/job.js';
import { loadTools, type Hosting } from './jobs/tools.js';
import {
  HOSTING_RULES,
  normalizeMeasuring,
  normalizePaths,
  PATH_RULE,
  SETTINGS_RULES,
} from './option-rules.js';
import { measureOptions, settingsOf, type Settings } from './options.js';
import { getRecordFile, PREDICT_OWNER, REPORT_FILES } from './output-names.js';
import { planSurvey, type PlannedInput } from './plan.js';
import { recognizeSurveyFiles } from './recognize.js';
import { isSameFile, readRecords } from './records.js';
import { writeReport } from './report/write.js';
import type { Entry, Failure } from './results.js';

export interface SurveyOptions extends Settings, Hosting {
  out: string;
  /** Process `paths` again. With another model or other options, the other recorded inputs too. */
  overwrite?: boolean;
  /** A Redis address. The files then go to workers, and this process needs no backend. */
  queue?: string;
  /** `done` has a fraction while a large file is under way. */
  onProgress?(done: number, total: number): void;
  /** Called if no worker is connected to the queue. */
  onWaiting?(): void;
}

const OPTION_RULES: OptionRules<SurveyOptions> = {
  ...SETTINGS_RULES,
  ...HOSTING_RULES,
  out: PATH_RULE,
  overwrite: rules.boolean,
  queue: rules.string,
  onProgress: rules.function,
  onWaiting: rules.function,
};

export interface SurveyedFile {
  input: string;
  /** Absent for a video. */
  mask?: string;
  overlay: string;
  features: string[];
  probabilities: string[];
  /** A video's figures. */
  frames?: string;
  /** How many pixels each class has. */
  pixels?: number[];
  notes: string[];
}

export interface Surveyed {
  /** Those that an earlier run finished too. */
  images: SurveyedFile[];
  /** How many of them an earlier run finished. */
  skipped: number;
  /** How many of them were not among `paths`, but recorded with another model or other options. */
  reprocessed: number;
  /** The others are still done. */
  failed: Failure[];
  /** The report and its tables, of all results in the folder. */
  files: string[];
}

/** Returns the reason for each job that failed. */
async function runJobsInProcess(
  jobs: Job[],
  output: OutputDirectory,
  hosting: Hosting,
  onProgress: (done: number) => void,
): Promise<Map<Job, string>> {
  const failures = new Map<Job, string>();
  const tools = await loadTools(jobs[0].model, jobs[0].settings, hosting);
  try {
    for (const [index, job] of jobs.entries()) {
      const jobTools = { ...tools, onProgress: (fraction: number) => onProgress(index + fraction) };
      await runJob(job, jobTools, output).catch(({ message }) => failures.set(job, message));
      onProgress(index + 1);
    }
  } finally {
    tools.dispose();
  }
  return failures;
}

function describe(input: string, out: string, { outputs, findings }: Entry): SurveyedFile {
  const inOut = (file: string) => join(out, file);
  return {
    input,
    mask: outputs.mask && inOut(outputs.mask),
    overlay: inOut(outputs.overlay),
    features: outputs.features?.map(inOut) ?? [],
    probabilities: outputs.probabilities?.map(inOut) ?? [],
    frames: outputs.frames && inOut(outputs.frames),
    pixels: findings?.pixels,
    notes: findings?.notes ?? [],
  };
}

/** Returns the reason for each input that failed. */
async function processInputs(
  planned: PlannedInput[],
  { model, settings, fingerprint }: Pick<Job, 'model' | 'settings' | 'fingerprint'>,
  output: OutputDirectory,
  options: SurveyOptions,
): Promise<Map<PlannedInput, string>> {
  const { out, queue } = options;
  const pending = planned.filter(({ isDone }) => !isDone);
  if (pending.length === 0) return new Map();
  const toJobPath = (path: string) => (queue ? resolve(path) : path);
  const jobs = pending.map(({ path, name }): Job => ({
    model: toJobPath(model),
    input: toJobPath(path),
    out: toJobPath(out),
    name,
    settings,
    fingerprint,
  }));
  const onProgress = (done: number) =>
    options.onProgress?.(planned.length - jobs.length + done, planned.length);
  const failures = queue
    ? await (
        await import('./queue/predict-jobs.js')
      ).runJobsOnQueue(jobs, queue, { ...options, onProgress })
    : await runJobsInProcess(jobs, output, options, onProgress);
  await output.reload();
  return new Map(
    jobs.flatMap((job, index) => (failures.has(job) ? [[pending[index], failures.get(job)!]] : [])),
  );
}

/** Deletes the earlier results of failed inputs where they would contradict the new tables. */
async function removeOutdatedResults(
  failedInputs: Iterable<PlannedInput>,
  output: OutputDirectory,
  fingerprint: string,
): Promise<void> {
  for (const { path, name, earlier } of failedInputs) {
    const isOutdated =
      earlier &&
      (earlier.fingerprint !== fingerprint || !(await isSameFile(path, earlier).catch(() => true)));
    if (isOutdated) await output.remove([...earlier.files, getRecordFile(name)]);
  }
}

async function reportResults(
  planned: PlannedInput[],
  failures: Map<PlannedInput, string>,
  { settings, fingerprint }: Pick<Job, 'settings' | 'fingerprint'>,
  output: OutputDirectory,
): Promise<Pick<Surveyed, 'images' | 'failed' | 'files'>> {
  const failed = [...failures].map(([{ path }, reason]) => ({ input: path, reason }));
  const succeeded = planned.filter((input) => !failures.has(input));
  // Options with which every input fails must not cost the results of the previous ones.
  const isOutdated = ({ earlier }: PlannedInput) =>
    earlier?.hasResult && earlier.fingerprint !== fingerprint;
  if (succeeded.length === 0 && planned.some(isOutdated)) {
    const files = REPORT_FILES.map((file) => output.getPath(file)).filter(existsSync);
    return { images: [], failed, files };
  }
  await removeOutdatedResults(failures.keys(), output, fingerprint);

  const inputPaths = new Map(succeeded.map(({ name, path }) => [name, path]));
  const images = new Map<string, SurveyedFile>();
  async function* readEntries(): AsyncGenerator<Entry> {
    for await (const { name, result, ...record } of readRecords(output.path)) {
      if (!result || record.fingerprint !== fingerprint) continue;
      const entry = { name, ...result };
      const input = inputPaths.get(name);
      if (input !== undefined) images.set(name, describe(input, output.path, entry));
      yield entry;
    }
  }
  const files = await writeReport(output, readEntries(), { ...settings, failed });
  for (const [name, input] of inputPaths) {
    if (images.has(name)) continue;
    const reason = `${input} has no results in ${output.path}. Is that directory shared with the workers?`;
    failed.push({ input, reason });
  }
  return { images: planned.flatMap(({ name }) => images.get(name) ?? []), failed, files };
}

/** Predicts and measures these images, GeoTIFFs and videos, and all in these directories, into one report. */
export async function survey(
  modelPath: string | URL,
  paths: string | string[],
  options: SurveyOptions,
): Promise<Surveyed> {
  const model = modelPath instanceof URL ? fileURLToPath(modelPath) : modelPath;
  validateArgument('survey', 'modelPath', model, PATH_RULE);
  const inputPaths = normalizePaths('survey', paths);
  validateOptions('survey', options, OPTION_RULES);
  const { out, overwrite } = options;
  validateArgument('survey', 'out', out, PATH_RULE);
  const settings = settingsOf(normalizeMeasuring(options));
  const { classes } = await (await import('@seg/predict/node')).readSettings(model);
  measureOptions(classes, settings);
  const run = { model, settings, fingerprint: await computeFingerprint(model, settings) };
  const ownership = { owner: PREDICT_OWNER, recognizeFiles: recognizeSurveyFiles };
  return withOutputDirectory(out, ownership, async (output) => {
    const planned = await planSurvey(inputPaths, output, { ...run, classes, overwrite });
    const failures = await processInputs(planned, run, output, options);
    const { images, failed, files } = await reportResults(planned, failures, run, output);
    const skipped = planned.filter(({ isDone }) => isDone).length;
    const reprocessed = planned.filter(
      (input) => input.isReprocessed && !failures.has(input),
    ).length;
    return { images, skipped, reprocessed, failed, files };
  });
}
