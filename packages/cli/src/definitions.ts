import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import * as backend from '@seg/backend';
import { withFileErrorContext } from '@seg/core/node';
import * as layers from '@seg/layers';
import * as models from '@seg/models';

export const isSource = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

const isDefinition = (value: unknown): value is models.ModelDefinition =>
  typeof value === 'object' && value !== null && 'build' in value && 'sizeMultiple' in value;

/** Runs a user's TypeScript or JavaScript file, and gives the architectures that it exports. */
async function importFile(path: string): Promise<models.ModelDefinition[]> {
  await stat(path);
  const { createJiti } = await import('jiti');
  // The file gets this program's own copies, so it works wherever it lies and shares one engine.
  const virtualModules = {
    '@seg/backend': backend,
    '@seg/layers': layers,
    '@seg/models': models,
    '@tensorflow/tfjs': await import('@tensorflow/tfjs'),
    '@tensorflow/tfjs-core': await import('@tensorflow/tfjs-core'),
  };
  const jiti = createJiti(import.meta.url, {
    virtualModules,
    fsCache: false,
    interopDefault: false,
    tryNative: false,
  });
  const exported = (await jiti.import(resolve(path))) as Record<string, unknown>;
  const definitions = [exported.default, ...Object.values(exported)].filter(isDefinition);
  if (definitions.length === 0) throw new Error('It exports nothing made with defineModel.');
  return [...new Set(definitions)];
}

/** Of each file, its default export comes first. */
export async function importDefinitions(paths: string[] = []): Promise<models.ModelDefinition[]> {
  const definitions = [];
  for (const path of paths)
    definitions.push(...(await withFileErrorContext('load', path, () => importFile(path))));
  return definitions;
}
