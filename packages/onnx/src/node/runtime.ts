import { createRequire } from 'node:module';
import type * as Runtime from 'onnxruntime-node';

export function loadRuntime(): typeof Runtime {
  // It would otherwise report its use to its makers.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  try {
    return createRequire(import.meta.url)('onnxruntime-node') as typeof Runtime;
  } catch (cause) {
    const [reason] = (cause as Error).message.split('\n');
    const way = 'Run `npm install --ignore-scripts onnxruntime-node`.';
    throw new Error(`ONNX Runtime does not load (${reason}). ${way}`, { cause });
  }
}
