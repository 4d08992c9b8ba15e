import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeFileAtomic } from '@seg/core/node';
import envPaths from 'env-paths';

/** Raise this when what is remembered of a file changes its form or its meaning. */
const VERSION = 1;
/** Less work than this is done again sooner than it is worth a file. */
const LEAST_MILLISECONDS = 500;

export type Memory = Awaited<ReturnType<typeof openMemory>>;

/** Keeps what was found in a dataset's files, in the user's cache folder, for as long as they are unchanged. */
export async function openMemory(folder: string) {
  const name = createHash('sha256')
    .update(`${VERSION} ${resolve(folder)}`)
    .digest('hex')
    .slice(0, 32);
  const path = join(envPaths('seg', { suffix: '' }).cache, 'datasets', `${name}.json`);
  // A cache that cannot be read or written only costs time.
  const stored = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => []);
  const before = new Map<string, [stamp: string, found: unknown]>(stored);
  const after: typeof before = new Map();
  const started = performance.now();
  let isChanged = false;

  function stampOf(file: string): string {
    const stats = statSync(join(folder, file), { throwIfNoEntry: false });
    return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
  }

  async function recall<Found>(
    purpose: string,
    files: string[],
    find: () => Promise<Found>,
  ): Promise<Found> {
    const [key, stamp] = [[purpose, ...files].join('\n'), files.map(stampOf).join()];
    let entry = before.get(key);
    if (entry?.[0] !== stamp) [entry, isChanged] = [[stamp, await find()], true];
    after.set(key, entry);
    return entry[1] as Found;
  }

  async function save(): Promise<void> {
    if (!isChanged || performance.now() - started < LEAST_MILLISECONDS) return;
    await writeFileAtomic(path, JSON.stringify([...after])).catch(() => {});
  }
  return { recall, save };
}
