import { lstat, readdir, realpath } from 'node:fs/promises';
import { dirname, isAbsolute } from 'node:path';
import { isInside } from '@seg/data/node';

/** Where the nearest part of a path that exists really is, through any links. */
async function realPlace(path: string): Promise<string> {
  const isThere = await lstat(path).then(Boolean, () => false);
  return isThere ? realpath(path) : realPlace(dirname(path));
}

/** `directory`, and the subdirectories in which its manifests and locks are written. */
async function addStateDirectories(directory: string): Promise<string[]> {
  const statePath = `${directory}/.seg`;
  const owners = await readdir(statePath).catch(() => []);
  return [directory, statePath, ...owners.map((owner) => `${statePath}/${owner}`)];
}

/** Refuses a job whose folders are not all under `root`, which has no links in it. */
export async function checkConfined(folders: string[], root: string): Promise<void> {
  for (const folder of (await Promise.all(folders.map(addStateDirectories))).flat()) {
    const isPlain = isAbsolute(folder) && !folder.split(/[/\\]/).includes('..');
    const place = isPlain && (await realPlace(folder).catch(() => undefined));
    if (!place || !isInside(place, root))
      throw new Error(
        `A worker writes only under its --root, ${root}, and ${folder} is outside that.`,
      );
  }
}
