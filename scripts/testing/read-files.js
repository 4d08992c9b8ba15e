import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** The contents of every file under `directory` by its relative name, excluding seg's manifests. */
export function readFiles(directory) {
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) =>
      relative(directory, join(parentPath, name)).replaceAll('\\', '/'),
    )
    .filter((name) => !/(^|\/)\.seg\//.test(name))
    .sort()
    .map((name) => [name, readFileSync(join(directory, name))]);
  return Object.fromEntries(entries);
}
