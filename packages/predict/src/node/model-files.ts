import { readFile } from 'node:fs/promises';
import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import { withFileErrorContext, writeFileAtomic } from '@seg/core/node';
import { decodeModel, decodeSettings, encodeModel } from '@seg/models';
import type { LoadOptions, Model, ModelSettings } from '@seg/models';
import type { ExportedModel } from '../exported.js';
import { owningSegmenter, type LoadSegmenterOptions } from '../load.js';
import { LOAD_RULES, MODEL } from '../option-rules.js';
import type { Segmenter } from '../segmenter.js';

const PATH = createRule('a path', (value) => typeof value === 'string' || value instanceof URL);

export const isOnnx = (path: string | URL): boolean => /\.onnx$/i.test(String(path));

/** `@seg/onnx` is an optional peer, which only such a file needs. */
const onnxTools = () =>
  import('./onnx-model.js').catch((cause: Error) => {
    throw new Error('An ONNX file needs the package @seg/onnx, which does not load.', { cause });
  });

const opening = <Result>(path: string | URL, open: (bytes: Uint8Array) => Promise<Result>) =>
  withFileErrorContext('open the model', String(path), async () => open(await readFile(path)));

export async function readModel(path: string | URL, options: LoadOptions = {}): Promise<Model> {
  validateArgument('readModel', 'path', path, PATH);
  validateOptions('readModel', options, { definitions: LOAD_RULES.definitions });
  return opening(path, async (bytes) => {
    if (isOnnx(path))
      throw new Error(
        'An ONNX file can only predict. Use the .safetensors file that it came from.',
      );
    return decodeModel(bytes, { definitions: options?.definitions });
  });
}

/** Of a model file or an ONNX export, without building the network. */
export const readSettings = (path: string): Promise<ModelSettings> =>
  opening(path, async (bytes) =>
    isOnnx(path) ? (await onnxTools()).onnxSettings(bytes) : decodeSettings(bytes),
  );

export async function writeModel(path: string, model: Model): Promise<void> {
  validateArgument('writeModel', 'path', path, rules.string);
  validateArgument('writeModel', 'model', model, MODEL);
  await writeFileAtomic(path, await encodeModel(model));
}

/** Opens a model file, or an ONNX export on ONNX Runtime. */
export async function loadSegmenter(
  path: string | URL,
  options: LoadSegmenterOptions = {},
): Promise<Segmenter<Model | ExportedModel>> {
  validateArgument('loadSegmenter', 'path', path, PATH);
  validateOptions('loadSegmenter', options, LOAD_RULES);
  const model = isOnnx(path)
    ? await opening(path, async (bytes) => (await onnxTools()).openOnnx(bytes))
    : await readModel(path, { definitions: options.definitions });
  return owningSegmenter(model, options);
}
