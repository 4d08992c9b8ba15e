import { createHash, hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ignoreMissingFile, withFileErrorContext } from '@seg/core/node';
import type { Digests } from '@seg/train/node';
import { importDefinitions, isSource } from './definitions.js';
import { isPath, isSaved } from './model-argument.js';
import type { TrainConfig } from './train-options.js';

const DIGEST_LENGTH = 12;
const RELATIVE_IMPORT_PATTERN = /\b(?:from|import|require)\s*\(?\s*['"](\.\.?\/[^'"]+)['"]/g;

/** The files that `config` names and a run reads. */
export const listInputFiles = ({ model = '', encoderWeights, define }: TrainConfig): string[] =>
  [isPath(model) ? model : [], encoderWeights ?? [], define ?? []].flat();

/** `{ [name]: digest }`, or nothing if there is no such file: a resumed run does not need it. */
async function hashFile(name: string, path?: string): Promise<Digests> {
  if (path === undefined) return {};
  const bytes = await withFileErrorContext('read', path, () => ignoreMissingFile(readFile(path)));
  return bytes ? { [name]: hash('sha256', bytes).slice(0, DIGEST_LENGTH) } : {};
}

/** The digest of the saved model that a run fine-tunes. */
export const hashStartingModel = ({ model = '' }: TrainConfig): Promise<Digests> =>
  hashFile('startingModel', isSaved(model) ? model : undefined);

/** A digest of a source file and of all that it imports by relative paths, but not of their paths. */
async function hashSourceTree(entryPath: string): Promise<string> {
  const { createJiti } = await import('jiti');
  const digest = createHash('sha256');
  const paths = new Set([resolve(entryPath)]);
  for (const path of paths) {
    const source = await withFileErrorContext('read', path, () => readFile(path, 'utf8'));
    digest.update(source.replaceAll('\r\n', '\n'));
    for (const [, specifier] of source.matchAll(RELATIVE_IMPORT_PATTERN)) {
      const url = createJiti(path, { fsCache: false }).esmResolve(specifier, { try: true });
      if (url) paths.add(fileURLToPath(url));
    }
  }
  return digest.digest('hex').slice(0, DIGEST_LENGTH);
}

async function findDefinitionFile(
  { model = '', define = [] }: TrainConfig,
  architecture: string,
): Promise<string | undefined> {
  if (isSource(model)) return model;
  for (const path of define)
    if ((await importDefinitions([path])).some(({ name }) => name === architecture)) return path;
  return undefined;
}

/** Digests of the files that determine a run's network and initial weights. */
export async function hashModelSources(
  config: TrainConfig,
  architecture: string,
): Promise<Digests> {
  const definitionFile = await findDefinitionFile(config, architecture);
  return {
    ...(await hashStartingModel(config)),
    ...(await hashFile('encoderWeights', config.encoderWeights)),
    ...(definitionFile && { definition: await hashSourceTree(definitionFile) }),
  };
}
