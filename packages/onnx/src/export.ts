import { inferenceGraph, pair, type Pair } from '@seg/backend';
import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import { encodeOnnx, readVerifiedMetadata } from './checksum.js';
import { toOnnx } from './lower/to-onnx.js';
import type { OnnxGraph } from './onnx-graph.js';
import { toBytes } from './validate.js';

const FORMAT_VERSION = 1;

/** What export needs of a `Model`. */
export interface Exportable {
  forward(pixels: tf.Tensor, mode: { training: false }): tf.Tensor[];
  settings: { classes: { name: string }[]; normalization: { mean: number[] }; tileSize: Pair };
}

export interface ExportOptions {
  /** The height and width that the file takes: the model's tile size by default. */
  size?: number | Pair;
}

const MODEL_RULE = createRule(
  'a model, as createModel or readModel returns it',
  (value) =>
    typeof Object(value).forward === 'function' && rules.object.test(Object(value).settings),
);

function validateExport(subject: string, model: Exportable, options: ExportOptions): void {
  validateArgument(subject, 'model', model, MODEL_RULE);
  validateOptions(subject, options, { size: rules.size() });
}

/** From `pixels`, [1, H, W, channels] from 0 to 255, to `logits`, [1, H, W, outputs]. */
export async function modelToOnnx(
  model: Exportable,
  options: ExportOptions = {},
): Promise<OnnxGraph> {
  validateExport('modelToOnnx', model, options);
  const settings = { ...model.settings, tileSize: pair(options.size ?? model.settings.tileSize) };
  const shape = [1, ...settings.tileSize, settings.normalization.mean.length];
  const logitsOf = (pixels: tf.Tensor) => model.forward(pixels, { training: false }).slice(0, 1);
  const graph = await inferenceGraph(logitsOf, [{ shape, dtype: 'float32' }]);
  const metadata = {
    classes: JSON.stringify(settings.classes.map(({ name }) => name)),
    'seg.version': String(FORMAT_VERSION),
    'seg.model': JSON.stringify(settings),
  };
  return { ...(await toOnnx(graph, { inputs: ['pixels'], outputs: ['logits'] })), metadata };
}

/** The bytes of a model's `.onnx` file, in float32. */
export async function exportOnnx(
  model: Exportable,
  options: ExportOptions = {},
): Promise<Uint8Array> {
  validateExport('exportOnnx', model, options);
  return encodeOnnx(await modelToOnnx(model, options));
}

/** Verifies an export's checksum, and returns its model's settings, which are not validated. */
export function readSettings(bytes: Uint8Array | ArrayBuffer): unknown {
  const { 'seg.version': version, 'seg.model': settings } = readVerifiedMetadata(
    toBytes('readSettings', bytes),
  );
  if (!version || !settings)
    throw new Error('It is cut short, or is not an ONNX file that seg export wrote.');
  if (version !== String(FORMAT_VERSION)) {
    throw new Error(
      `It is of a newer format, version ${version}; this release reads up to version ${FORMAT_VERSION}. Update the @seg packages.`,
    );
  }
  return JSON.parse(settings);
}
