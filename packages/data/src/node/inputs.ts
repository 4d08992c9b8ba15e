import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import type { Image } from '../image.js';
import { isPicture, withoutExtension } from '../layout/paths.js';
import { uniqueNames } from '../layout/unique-names.js';
import { isInside, listFiles } from './files.js';
import { isVideo, readFrames } from './video.js';

export interface Input {
  path: string;
  /** What its results are called: no two are alike. A folder's files keep their subfolders. */
  name: string;
}

/** The photos and videos among these files and folders, each once, less any that lie in `results`. */
export async function listInputs(given: string[], results: string[]): Promise<Input[]> {
  const isResult = (path: string) => results.some((folder) => isInside(path, folder));
  const clash = given.find(isResult);
  if (clash) throw new Error(`${clash} is where results would be written. Choose another --out.`);

  const inputs = new Map<string, Input>();
  const add = (path: string, name: string) =>
    inputs.has(resolve(path)) || inputs.set(resolve(path), { path, name: withoutExtension(name) });
  for (const path of given) {
    if (!(await withFileErrorContext('read', path, () => stat(path))).isDirectory()) {
      // A result whose name began with a dot would be hidden.
      add(path, basename(path).replace(/^\./, '_'));
      continue;
    }
    const holdsResults = results.some((folder) => isInside(folder, path));
    const files = (await listFiles(path)).filter(
      (file) => (isPicture(file) || isVideo(file)) && !(holdsResults && isResult(join(path, file))),
    );
    if (files.length === 0) throw new Error(`${path} holds no photos.`);
    for (const file of files) add(join(path, file), file);
  }
  const names = uniqueNames([...inputs].map(([path, { name }]) => ({ path, name })));
  return [...inputs.values()].map(({ path }, at) => ({ path, name: names[at] }));
}

/** A frame of a video every second, or as often as asked, named by its number. */
export async function* namedFrames(
  { path, name }: Input,
  every = 1,
): AsyncGenerator<{ name: string; image: Image }> {
  for await (const { index, image } of readFrames(path, { every }))
    yield { name: `${name}_${String(index).padStart(6, '0')}`, image };
}

/** The video's name in a name from `namedFrames`, or `undefined` for any other name. */
export const stripFrameNumber = (name: string): string | undefined =>
  /^(.*)_\d{6,}$/s.exec(name)?.[1];
