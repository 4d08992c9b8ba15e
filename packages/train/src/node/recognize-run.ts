import { lstat, readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readMaskClasses } from '@seg/data/node';
import { readCheckpoint, readModelFile, type Checkpoint } from './checkpoint.js';
import { readTrialFile } from './compare/trial-file.js';
import { readLog, type LogEntry } from './log.js';
import { CONFIG_FILE_NAME, RUN_FILE_NAMES, TRIAL_FILE_NAME } from './run-files.js';

// The constants of this file describe what releases without a manifest wrote, so they never change.
const PAGE_PROLOGUE =
  '<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">\n<title>';
const REPORT_SUMMARY = /<\/h1>\n<p>\d+ steps in [\d.]+ minutes, with \d+ photos for\ntraining/;
const CONFIG_KEYS = (
  'model set define pretrained encoderWeights freeze steps epochs minutes size resize batch mosaic ' +
  'tile seed loss headWeights optimizer rate weightDecay schedule warmup augment validateEvery ' +
  'classes ignore images masks classTable palette unlabelled lineWidth format'
).split(' ');

/** The result of `read`, or `undefined` if `path` is not a regular file that it can parse. */
export const tryReadFile = <Result>(
  path: string,
  read: (path: string) => Promise<Result>,
): Promise<Result | undefined> =>
  lstat(path)
    .then((stats) => (stats.isFile() ? read(path) : undefined))
    .catch(() => undefined);

/** Whether `html` is one of seg's pages, and its body matches `pattern`. */
export const isGeneratedPage = (html: string, pattern: RegExp): boolean =>
  html.startsWith(PAGE_PROLOGUE) && html.endsWith('</html>\n') && pattern.test(html);

const isLogEntry = (entry: LogEntry): boolean =>
  Number.isInteger(entry.step) &&
  typeof entry.seconds === 'number' &&
  (entry.type === 'step'
    ? 'loss' in entry && 'rate' in entry && 'progress' in entry
    : entry.type === 'validation' && 'scores' in entry && 'isBest' in entry);

/** Whether `text` has the exact format of a stored configuration, and describes this run. */
function isStoredConfig(text: string, directory: string, checkpoint?: Checkpoint): boolean {
  const config = JSON.parse(text) as Record<string, unknown>;
  const keys = Object.keys(config);
  const hasFormat =
    text === `${JSON.stringify(config, null, 2)}\n` &&
    keys[0] === 'model' &&
    keys.every((key) => CONFIG_KEYS.includes(key));
  if (!hasFormat) return false;
  // A comparison wrote the configuration of a run before its first checkpoint.
  if (!checkpoint) return basename(resolve(directory)) === `seed-${config.seed}`;
  const { architecture, batch, seed } = checkpoint.identity;
  const expected: Record<string, unknown> = { ...checkpoint.budget, batch, seed };
  return (
    (config.model === architecture || /[/\\]/.test(String(config.model))) &&
    ['steps', 'epochs', 'minutes', 'batch', 'seed'].every(
      (key) => !(key in config) || config[key] === expected[key],
    )
  );
}

/** The files of a run in a directory that has no manifest, identified by their contents. */
export async function recognizeRunFiles(directory: string): Promise<string[]> {
  const checkpoint = await tryReadFile(join(directory, RUN_FILE_NAMES.last), readCheckpoint);
  const log = await tryReadFile(join(directory, RUN_FILE_NAMES.log), async (path) => {
    const entries = await readLog(path);
    const isEmptyLog = checkpoint && (await lstat(path)).size === 0;
    return (entries.length || isEmptyLog) && entries.every(isLogEntry) ? entries : undefined;
  });
  const predicates: Record<string, (path: string) => Promise<unknown>> = {
    [RUN_FILE_NAMES.last]: async () => checkpoint,
    [RUN_FILE_NAMES.log]: async () => log,
    // A model file alone could be a user's copy, so the checkpoint or the log must account for it.
    async [RUN_FILE_NAMES.best](path) {
      const { settings, weights, training } = await readModelFile(path);
      if (training) return false;
      if (!checkpoint) return log?.some(({ type }) => type === 'validation');
      const { step, best } = checkpoint.state;
      if (best?.step === step) return isDeepStrictEqual(weights, checkpoint.weights);
      const keys = ['architecture', 'options', 'normalization', 'resize'] as const;
      return (
        step > 0 && keys.every((key) => isDeepStrictEqual(settings[key], checkpoint.settings[key]))
      );
    },
    [RUN_FILE_NAMES.report]: async (path) =>
      isGeneratedPage(await readFile(path, 'utf8'), REPORT_SUMMARY),
    [CONFIG_FILE_NAME]: async (path) =>
      isStoredConfig(await readFile(path, 'utf8'), directory, checkpoint),
    [TRIAL_FILE_NAME]: () => readTrialFile(directory),
  };
  const sampleNames = log ? await readdir(join(directory, 'samples')).catch(() => []) : [];
  for (const name of sampleNames.filter((name) => /^\d+\.png$/.test(name))) {
    predicates[`samples/${name}`] = async (path) =>
      checkpoint && isDeepStrictEqual(await readMaskClasses(path), checkpoint.settings.classes);
  }
  const names: string[] = [];
  for (const [name, predicate] of Object.entries(predicates))
    if (await tryReadFile(join(directory, name), predicate)) names.push(name);
  return names;
}
