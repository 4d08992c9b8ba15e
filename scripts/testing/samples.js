import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { PACKAGES } from '../packages.js';
import { ROOT } from '../prepare.js';

/** Every page that users read. */
export const PAGES = [
  join(ROOT, 'README.md'),
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(ROOT, 'docs', name)),
  ...PACKAGES.map(({ folder }) => join(folder, 'README.md')),
].map((path) => ({ path, name: relative(ROOT, path), text: readFileSync(path, 'utf8') }));

export const samplesIn = (text, language) =>
  [...text.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)]
    .filter(([, marked]) => marked === language)
    .map(([, , code]) => code);
