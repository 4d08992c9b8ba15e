import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ignoreMissingFile, withFileErrorContext } from './file-errors.js';

/** Fills a new file, through its handle or, for another program, through its path. */
export type FileWriter<Result> = (file: FileHandle, temporaryPath: string) => Promise<Result>;

export const TEMPORARY_FILE_PATTERN = /(^|\/)\.seg-[\da-f-]{36}\.partial$/;

/** A hidden name that no other file has. */
export const createTemporaryName = (): string => `.seg-${randomUUID()}.partial`;

/** Writes and syncs `temporaryPath`, or removes it on failure. Errors name `path`, its destination. */
export async function writeTemporaryFile<Result>(
  path: string,
  temporaryPath: string,
  write: FileWriter<Result>,
): Promise<Result> {
  const createFile = async () => {
    await mkdir(dirname(temporaryPath), { recursive: true });
    return open(temporaryPath, 'wx');
  };
  // A concurrent deletion may remove the directory while it is still empty.
  const file = await withFileErrorContext(
    'write',
    path,
    async () => (await ignoreMissingFile(createFile())) ?? createFile(),
  );
  try {
    const result = await write(file, temporaryPath);
    await withFileErrorContext('write', path, () => file.sync().then(() => file.close()));
    return result;
  } catch (error) {
    await file.close();
    await rm(temporaryPath, { force: true });
    throw error;
  }
}

/** After any failure, even a kill or a full disk, `path` is either unchanged or complete. */
export async function replaceFileAtomic<Result>(
  path: string,
  write: FileWriter<Result>,
): Promise<Result> {
  const temporaryPath = join(dirname(path), createTemporaryName());
  const result = await writeTemporaryFile(path, temporaryPath, write);
  await withFileErrorContext('write', path, () => rename(temporaryPath, path)).catch(
    async (error) => {
      await rm(temporaryPath, { force: true });
      throw error;
    },
  );
  return result;
}

export const writeFileAtomic = (path: string, contents: Uint8Array | string): Promise<void> =>
  replaceFileAtomic(path, (file) =>
    withFileErrorContext('write', path, () => file.writeFile(contents)),
  );
