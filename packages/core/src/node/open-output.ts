import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { withFileErrorContext } from './file-errors.js';
import { acquireLock } from './lock.js';
import { Manifest } from './manifest.js';
import { OutputDirectory } from './output-directory.js';

/** The hidden subdirectory that has a manifest and a lock for each owner. */
const STATE_DIRECTORY = '.seg';

export interface OutputOptions {
  /** Whose files these are: a command's name, such as `train`. Stored, so it must never change. */
  owner: string;
  /**
   * Lists the owner's files in a directory that has no manifest, as releases before manifests left
   * them. It must identify each by its contents, never by its name alone.
   */
  recognizeFiles?(directory: string): Promise<string[]>;
}

const getStatePath = (directory: string, owner: string): string =>
  resolve(directory, STATE_DIRECTORY, owner);

/** Removes `path` and its parents up to `lastParent`, as far as they are empty. */
async function removeEmptyDirectories(path: string, lastParent: string): Promise<void> {
  for (; path.length >= lastParent.length; path = dirname(path)) await rmdir(path).catch(() => {});
}

/**
 * Locks `directory` for one owner, and runs `operation` on it. An operation that throws before it
 * writes leaves nothing behind, not even the directory.
 */
export async function withOutputDirectory<Result>(
  directory: string,
  { owner, recognizeFiles }: OutputOptions,
  operation: (output: OutputDirectory) => Promise<Result>,
): Promise<Result> {
  const statePath = getStatePath(directory, owner);
  const lockPath = join(statePath, 'lock');
  const busyMessage = `Another run of ${owner} is writing to ${directory}. Wait for it, or choose another --out.`;
  const [firstCreated, releaseLock] = await withFileErrorContext(
    'write',
    directory,
    async () =>
      [await mkdir(statePath, { recursive: true }), acquireLock(lockPath, busyMessage)] as const,
  );
  const manifest = new Manifest(statePath);
  const output = new OutputDirectory(directory, manifest);

  /** The manifest's revision after `recognizeFiles`, until `operation` succeeds. */
  let recognizedRevision: number | undefined;

  async function finalize(): Promise<void> {
    const entryCount = await manifest.compact(async () => {
      await output.removeTemporaryFiles();
      return manifest.revision === recognizedRevision ? [] : output.listManifestEntries();
    });
    if (entryCount) return;
    await rm(lockPath);
    await removeEmptyDirectories(statePath, firstCreated ?? dirname(statePath));
  }

  try {
    await output.reload();
    await output.removeTemporaryFiles({ includeWorkers: false });
    if (recognizeFiles && manifest.signatures.size === 0) {
      await output.adopt(await recognizeFiles(directory));
      recognizedRevision = manifest.revision;
    }
    const result = await operation(output);
    recognizedRevision = undefined;
    return result;
  } finally {
    // The journals hold all that a manifest would, so a failure here, as on a full disk, loses nothing.
    await finalize().catch(() => {});
    releaseLock();
  }
}

/** The manifests that were joined last, oldest first. Jobs share them, and so read each entry once. */
const workerManifests = new Map<string, Manifest>();
const MAX_WORKER_MANIFESTS = 8;

/**
 * Runs `operation` on a directory whose lock another process holds for `owner`, as a queue's worker
 * does for its coordinator. The coordinator sees the files after `reload`.
 */
export function joinOutputDirectory<Result>(
  directory: string,
  owner: string,
  operation: (output: OutputDirectory) => Promise<Result>,
): Promise<Result> {
  const statePath = getStatePath(directory, owner);
  const manifest = workerManifests.get(statePath) ?? new Manifest(statePath, true);
  workerManifests.delete(statePath);
  workerManifests.set(statePath, manifest);
  if (workerManifests.size > MAX_WORKER_MANIFESTS)
    workerManifests.delete(workerManifests.keys().next().value!);
  return operation(new OutputDirectory(directory, manifest));
}
