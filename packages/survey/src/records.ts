import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { hasErrorCode } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import { listFiles } from '@seg/data/node';
import { hashOfFile, stampOf } from './hash.js';
import { getRecordFile, isResultFile, listOutputFiles } from './output-names.js';
import type { Result } from './results.js';

/** Which input a name belongs to. It is written before any result, and again with them when all are whole. */
export interface Claim {
  name: string;
  input: string;
  /** Of the input's size and time, which saves reading it again, and of its bytes. */
  stamp: string;
  hash: string;
  /** Of the model and the settings. */
  fingerprint: string;
}

export interface SurveyRecord extends Claim {
  result?: Result;
  /** Instead of `result`, while the results are being replaced: the old files and the new. */
  pendingFiles?: string[];
}

const SHA1_PATTERN = /^[\da-f]{40}$/;

function parseRecord(text: string, name: string): SurveyRecord | undefined {
  try {
    const record = JSON.parse(text) as SurveyRecord;
    const isRecord =
      record.name === name &&
      typeof record.input === 'string' &&
      [record.hash, record.fingerprint].every((hash) => SHA1_PATTERN.test(hash)) &&
      listRecordFiles(record).every((file) => typeof file === 'string');
    return isRecord ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Resolves to `undefined` if the file is missing or is not a record, such as a user's own JSON. */
export function readRecord(directory: string, name: string): Promise<SurveyRecord | undefined> {
  const path = join(directory, getRecordFile(name));
  return withFileErrorContext('read', path, () =>
    readFile(path, 'utf8').then(
      (text) => parseRecord(text, name),
      (error) =>
        hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR', 'ERR_STRING_TOO_LONG')
          ? undefined
          : Promise.reject(error),
    ),
  );
}

/** The files under a subdirectory, if it exists, as paths from `directory`. */
export async function listSubdirectory(directory: string, subdirectory: string): Promise<string[]> {
  const path = join(directory, subdirectory);
  const stats = await stat(path).catch(() => undefined);
  const files = stats?.isDirectory() ? await listFiles(path) : [];
  return files.map((file) => `${subdirectory}/${file}`);
}

/** Reads one record at a time, since a large image's has hundreds of megabytes. */
export async function* readRecords(directory: string): AsyncGenerator<SurveyRecord> {
  for (const file of await listSubdirectory(directory, 'records')) {
    const [, name] = /^records\/(.*)\.json$/s.exec(file) ?? [];
    const record = name && (await readRecord(directory, name));
    if (record) yield record;
  }
}

/** The result files that a record accounts for. */
export const listRecordFiles = ({ name, result, pendingFiles = [] }: SurveyRecord): string[] =>
  (result ? listOutputFiles(result.outputs) : pendingFiles).filter((file) =>
    isResultFile(file, name),
  );

/** A result that the user has deleted is made again. */
export const isFinished = (directory: string, record: SurveyRecord): boolean =>
  Boolean(record.result) &&
  listRecordFiles(record).every((file) => existsSync(join(directory, file)));

export const isSameFile = async (path: string, { stamp, hash, input }: Claim): Promise<boolean> =>
  (input === resolve(path) && stamp === (await stampOf(path))) || hash === (await hashOfFile(path));
