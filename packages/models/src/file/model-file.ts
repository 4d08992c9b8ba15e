import { rules, SegError, validateArgument, validateOptions } from '@seg/core';
import { withBlankWeights } from '@seg/layers';
import crc32 from 'crc-32';
import { createModel } from '../create.js';
import type { ModelDefinition } from '../definition.js';
import type { Model } from '../model.js';
import { findDefinition, NETWORKS } from '../networks/index.js';
import { parseSettings, type ModelSettings } from '../settings.js';
import { bytesOf, decodeSafetensors, encodeSafetensors, type Weights } from './safetensors.js';
import { assignWeights, readWeights } from './weights.js';
import { BYTES, WEIGHTS } from './file-rules.js';
import { DEFINITION, validateModel } from '../validate.js';
import { assertSavable } from '../variable-checks.js';

const FORMAT_VERSION = 1;

/** No path of a field has a slash, so these names cannot meet a weight's. */
const TRAINING_PREFIX = 'training/';

/** What a checkpoint holds beyond a model. */
interface TrainingExtras {
  state: unknown;
  tensors: Map<string, Weights>;
}

export interface ModelFile {
  settings: ModelSettings;
  weights: Map<string, Weights>;
  training?: TrainingExtras;
}

/** Over the texts, then the tensors by name: a changed bit in either would go unseen otherwise. */
function checksum(texts: string, tensors: Map<string, Weights>): string {
  const sum = [...tensors.keys()]
    .sort()
    .reduce((sum, name) => crc32.buf(bytesOf(tensors.get(name)!.values), sum), crc32.str(texts));
  return String(sum >>> 0);
}

export async function snapshot(model: Model): Promise<ModelFile> {
  validateModel('snapshot', model);
  if (!NETWORKS.includes(model.definition)) assertSavable(model);
  return { settings: model.settings, weights: await readWeights(model.network.variables()) };
}

export function encodeModelFile(file: ModelFile): Uint8Array {
  validateOptions('encodeModelFile', file, {
    settings: rules.object,
    weights: WEIGHTS,
    training: rules.object,
  });
  const { settings, weights, training } = file;
  validateArgument('encodeModelFile', 'settings', settings, rules.object);
  validateArgument('encodeModelFile', 'weights', weights, WEIGHTS);
  const tensors = new Map(weights);
  for (const [name, tensor] of training?.tensors ?? []) tensors.set(TRAINING_PREFIX + name, tensor);
  const model = JSON.stringify(settings);
  const state = training && JSON.stringify(training.state);
  const metadata = {
    'seg.version': String(FORMAT_VERSION),
    'seg.model': model,
    ...(state && { 'seg.training': state }),
    'seg.crc32': checksum(model + (state ?? ''), tensors),
  };
  return encodeSafetensors({ tensors, metadata });
}

function checkVersion(version: string | undefined): void {
  if (version === undefined) throw new Error('It is a safetensors file, but not a seg model.');
  if (Number(version) > FORMAT_VERSION) {
    throw new Error(
      `It is of a newer format, version ${version}; this release reads up to version ` +
        `${FORMAT_VERSION}. Update the @seg packages.`,
    );
  }
  if (version !== String(FORMAT_VERSION))
    throw new Error(`It is damaged: its version is "${version}".`);
}

export function decodeModelFile(bytes: Uint8Array): ModelFile {
  validateArgument('decodeModelFile', 'bytes', bytes, BYTES);
  const { metadata, tensors } = decodeSafetensors(bytes);
  checkVersion(metadata['seg.version']);
  const { 'seg.model': model = '', 'seg.training': state = '' } = metadata;
  const weights = tensors();
  if (checksum(model + state, weights) !== metadata['seg.crc32']) {
    throw new Error('It is damaged: its contents do not match their checksum.');
  }
  const extras = new Map<string, Weights>();
  for (const [name, tensor] of weights) {
    if (!name.startsWith(TRAINING_PREFIX)) continue;
    extras.set(name.slice(TRAINING_PREFIX.length), tensor);
    weights.delete(name);
  }
  const training = state ? { state: JSON.parse(state) as unknown, tensors: extras } : undefined;
  return { settings: parseSettings(JSON.parse(model)), weights, training };
}

/** From the header alone. Only `decodeModelFile` checks it against the checksum. */
export function decodeSettings(bytes: Uint8Array): ModelSettings {
  validateArgument('decodeSettings', 'bytes', bytes, BYTES);
  const { metadata } = decodeSafetensors(bytes);
  checkVersion(metadata['seg.version']);
  return parseSettings(JSON.parse(metadata['seg.model']));
}

export interface LoadOptions {
  /** The user's own architectures that the file may name. */
  definitions?: ModelDefinition[];
}

export async function encodeModel(model: Model): Promise<Uint8Array> {
  validateModel('encodeModel', model);
  return encodeModelFile(await snapshot(model));
}

/** Throws where the file lacks whole layers, with the two likely causes. */
function assertNoMissingLayers(
  { network, definition }: Model,
  weights: Map<string, Weights>,
): void {
  const variables = network.variables();
  const missingNames = [...variables.keys()].filter((name) => !weights.has(name));
  if (missingNames.length === 0 || [...weights.keys()].some((name) => !variables.has(name))) return;
  throw new SegError(
    'SEG_INVALID_MODEL',
    `It lacks ${missingNames.length} of the ${variables.size} weights of ${definition.name}, ` +
      `starting with "${missingNames[0]}". Either the definition has gained layers, or they are in ` +
      'a Map, a Set or an object that is not a Module, where earlier releases neither trained nor ' +
      'saved them. Train the model again.',
  );
}

export function decodeModel(bytes: Uint8Array, options: LoadOptions = {}): Model {
  validateArgument('decodeModel', 'bytes', bytes, BYTES);
  validateOptions('decodeModel', options, { definitions: rules.array(DEFINITION) });
  const { settings, weights } = decodeModelFile(bytes);
  const definition = findDefinition(settings.architecture, options.definitions);
  const model = withBlankWeights(() => createModel(definition, { ...settings, pretrained: false }));
  try {
    assertNoMissingLayers(model, weights);
    assignWeights(model.network.variables(), weights);
    return model;
  } catch (error) {
    model.dispose();
    throw error;
  }
}
