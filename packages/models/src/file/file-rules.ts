import { createRule } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import type { Weights } from './safetensors.js';

export const BYTES = createRule(
  "a Uint8Array of a file's bytes",
  (value) => (value as Uint8Array | undefined)?.[Symbol.toStringTag] === 'Uint8Array',
);

const isWeights = (value?: Partial<Weights>): boolean =>
  Array.isArray(value?.shape) &&
  ArrayBuffer.isView(value.values) &&
  value.values.length === tf.util.sizeFromShape(value.shape);

export const WEIGHTS = createRule(
  'a Map of { shape, values } by name, as from readWeights',
  (value) => value instanceof Map && [...value.values()].every(isWeights),
);
