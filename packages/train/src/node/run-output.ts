import { hash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { SegError } from '@seg/core';
import {
  ignoreMissingFile,
  withFileErrorContext,
  withOutputDirectory,
  type OutputDirectory,
} from '@seg/core/node';
import { readCheckpoint, type Checkpoint } from './checkpoint.js';
import { recognizeRunFiles } from './recognize-run.js';
import { CONFIG_FILE_NAME, RUN_FILE_NAMES } from './run-files.js';
import type { RunDirectoryOptions } from './train-types.js';

/** A locked run directory whose files training may write. */
export interface RunOutput {
  output: OutputDirectory;
  /** Present if the run resumes. */
  checkpoint?: Checkpoint;
  /** The real paths of `inputFiles`. */
  inputPaths: Set<string>;
}

const getRealPath = (path: string): Promise<string> => realpath(path).catch(() => path);

/** Everything that training wrote. The checkpoint is first, so a kill during removal leaves none. */
const listResultFiles = (output: OutputDirectory): string[] =>
  [...new Set([RUN_FILE_NAMES.last, ...output.listRecordedFiles()])].filter(
    (name) => name !== CONFIG_FILE_NAME,
  );

/** Deletes the results that training wrote. It leaves `options.json`, which may be an input. */
export const removeResults = (output: OutputDirectory): Promise<void> =>
  output.remove(listResultFiles(output));

async function assertNoResults(output: OutputDirectory, resume?: boolean): Promise<void> {
  for (const name of Object.values(RUN_FILE_NAMES)) {
    if ((await output.getStatus(name)) === 'missing') continue;
    throw new SegError(
      'SEG_OUTPUT_EXISTS',
      resume
        ? `${output.path} holds results but no ${output.getPath(RUN_FILE_NAMES.last)} to resume from. ` +
            'Choose another --out, or pass --overwrite.'
        : `${output.path} already holds results (${output.getPath(name)}). Pass --resume to ` +
            'continue, --overwrite to replace them, or choose another --out.',
    );
  }
}

async function assertInputsSurvive({ output, inputPaths }: RunOutput): Promise<void> {
  for (const name of listResultFiles(output)) {
    const path = output.getPath(name);
    if (!inputPaths.has(await getRealPath(path)) || (await output.getStatus(name)) !== 'owned')
      continue;
    throw new SegError(
      'SEG_OUTPUT_EXISTS',
      `${path} is an input of this run, and --overwrite would delete it. Choose another --out, or ` +
        'start from a copy of the file.',
    );
  }
}

/** Locks a run directory, throws if the run would lose a file in it, and then runs `operation`. */
export async function withRunOutput<Result>(
  { out, resume, overwrite, inputFiles = [] }: RunDirectoryOptions,
  operation: (run: RunOutput) => Promise<Result>,
): Promise<Result> {
  if (resume && overwrite)
    throw new SegError('SEG_INVALID_ARGUMENT', 'Pass --resume or --overwrite, not both.');
  const inputPaths = new Set(await Promise.all(inputFiles.map(getRealPath)));
  const ownership = { owner: 'train', recognizeFiles: recognizeRunFiles };
  return withOutputDirectory(out, ownership, async (output) => {
    await output.assertWritable(Object.values(RUN_FILE_NAMES), { overwrite: true });
    if (resume && (await output.getStatus(RUN_FILE_NAMES.last)) === 'owned') {
      const checkpoint = await readCheckpoint(output.getPath(RUN_FILE_NAMES.last));
      return operation({ output, checkpoint, inputPaths });
    }
    if (!overwrite) await assertNoResults(output, resume);
    await assertInputsSurvive({ output, inputPaths });
    return operation({ output, inputPaths });
  });
}

/**
 * Throws if a new run would stand beside a user's `options.json` that does not configure it.
 * One that is an input, or that was edited before resuming, is valid and is left unchanged.
 */
export async function assertConfigFileUsable(run: RunOutput): Promise<void> {
  const { output, checkpoint, inputPaths } = run;
  if (checkpoint || inputPaths.has(await getRealPath(output.getPath(CONFIG_FILE_NAME)))) return;
  await output.assertWritable([CONFIG_FILE_NAME], { overwrite: true });
}

/** Writes `options.json`, unless that is a user's file. */
export async function writeConfigFile(output: OutputDirectory, config: object): Promise<void> {
  if ((await output.getStatus(CONFIG_FILE_NAME)) === 'foreign') return;
  await output.write(CONFIG_FILE_NAME, `${JSON.stringify(config, null, 2)}\n`);
}

/** The digest of `options.json`, if it exists. */
export async function hashConfigFile(output: OutputDirectory): Promise<string | undefined> {
  const path = output.getPath(CONFIG_FILE_NAME);
  const bytes = await withFileErrorContext('read', path, () => ignoreMissingFile(readFile(path)));
  return bytes && hash('sha256', bytes);
}
