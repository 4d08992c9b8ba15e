import { createHash, hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

/** Identifies one version of a file by its contents: copies change timestamps, and edits may not. */
export interface FileSignature {
  size: number;
  sha256: string;
  /** The file is being appended to, so the signature covers only its first `size` bytes. */
  isPrefix?: boolean;
}

async function hashFilePrefix(path: string, size: number): Promise<string> {
  const digest = createHash('sha256');
  const highWaterMark = Math.min(size, 1 << 20);
  if (size) await pipeline(createReadStream(path, { end: size - 1, highWaterMark }), digest);
  return digest.digest('hex');
}

/** @param contents The file's contents, if the caller has them. */
export async function computeSignature(
  path: string,
  contents?: Uint8Array | string,
): Promise<FileSignature> {
  if (contents !== undefined)
    return { size: Buffer.byteLength(contents), sha256: hash('sha256', contents) };
  const { size } = await stat(path);
  return { size, sha256: await hashFilePrefix(path, size) };
}

/** The first of `signatures` that the file at `path`, of `fileSize` bytes, matches. */
export async function findMatchingSignature(
  path: string,
  fileSize: number,
  signatures: FileSignature[],
): Promise<FileSignature | undefined> {
  const hashesBySize = new Map<number, string>();
  for (const signature of signatures) {
    const { size, sha256, isPrefix } = signature;
    if (isPrefix ? fileSize < size : fileSize !== size) continue;
    if (!hashesBySize.has(size)) hashesBySize.set(size, await hashFilePrefix(path, size));
    if (hashesBySize.get(size) === sha256) return signature;
  }
  return undefined;
}
