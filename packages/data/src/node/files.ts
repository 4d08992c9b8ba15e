import { isUtf8 } from 'node:buffer';
import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import { glob } from 'tinyglobby';
import { LIMITS } from '../limits.js';

/** Refuses a file past a limit before reading it. */
export async function readBytes(path: string, most: number): Promise<Uint8Array> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('It is not a file.');
  if (stats.size > most)
    throw new Error(`It has ${Math.ceil(stats.size / 1e6)} MB; the limit is ${most / 1e6} MB.`);
  return readFile(path);
}

export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path, LIMITS.textBytes);
  if (bytes.includes(0) || !isUtf8(bytes))
    throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** The files at any depth of a folder, less the systems' own, as sorted relative paths with forward slashes. */
export const listFiles = (folder: string): Promise<string[]> =>
  withFileErrorContext('read', folder, async () => {
    if (!(await stat(folder)).isDirectory()) throw new Error('It is a file, not a folder.');
    const files = await glob('**', {
      cwd: folder,
      ignore: ['**/__MACOSX/**', '**/@eaDir/**', '**/node_modules/**'],
    });
    return files.sort();
  });

/** Whether a path is a folder or lies within it. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The absolute path with symbolic links resolved, or without if `path` does not exist. */
export const resolveRealPath = (path: string): Promise<string> =>
  realpath(path).catch(() => resolve(path));

/** An error that lists what is wrong, the first few in full. */
export function problemList(heading: string, problems: string[]): Error {
  const shown = problems.slice(0, 20);
  if (problems.length > shown.length) shown.push(`… and ${problems.length - shown.length} more.`);
  return new Error([heading, ...shown].join('\n  '));
}
