import { parseSettings, type ModelSettings } from '@seg/models';
import { readSettings } from '@seg/onnx';
import { openSession } from '@seg/onnx/node';
import * as tf from '@tensorflow/tfjs-core';
import type { ExportedModel } from '../exported.js';

export const onnxSettings = (bytes: Uint8Array): ModelSettings =>
  parseSettings(readSettings(bytes));

/** Opens an export on ONNX Runtime. */
export async function openOnnx(bytes: Uint8Array): Promise<ExportedModel> {
  const settings = onnxSettings(bytes);
  const { run, outputShapes, close } = await openSession(bytes);
  return {
    settings,
    logitsOf: async (pixels) => tf.tensor((await run([await pixels.data()]))[0], outputShapes[0]),
    dispose: close,
  };
}
