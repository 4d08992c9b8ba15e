import { CPU_DEVICE, type Backend, type BackendStarter } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { describeAdapter, openDevice } from './device/adapter.js';
import { Gpu } from './device/gpu.js';
import { lowerToWgsl } from './device/lower.js';
import { createPictures } from './device/pictures.js';
import { replaceStockKernels } from './device/stock.js';
import { browserStore, tune, type TuningStore } from './device/tuning.js';
import { validateWebGpuOptions } from './validate-options.js';
import type { Tiling, Tilings } from './wgsl/contraction.js';
import { OCCUPANCY } from './wgsl/occupancy.js';

export { CANDIDATES as TILINGS } from './device/tuning.js';
export type { Tiling, Tilings, TuningStore };

export interface WebGpuOptions {
  /** In prediction, store feature maps and filters in f16 where the adapter has it. Sums stay in f32. */
  f16?: boolean;
  /** Refuse an adapter that runs on the CPU. */
  hardwareOnly?: boolean;
  /** In bytes, if less than the adapter's limit. Photos are tiled to fit it. */
  largestBuffer?: number;
  /** In place of timing the candidates on the adapter. */
  tilings?: Tilings;
  /** Kernels are cut up for this kind of device. By default, for the adapter's own. */
  tuneFor?: 'gpu' | 'cpu';
  /** Keeps the adapter's tuning and the result of its self-check. */
  store?: TuningStore;
}

let running: Gpu | undefined;

async function startGpu(hardwareOnly = false): Promise<Gpu> {
  const opened = running?.opened ?? (await openDevice());
  if (hardwareOnly && opened.isSoftware) {
    if (!running) opened.device.destroy();
    throw new Error(`The only WebGPU adapter, ${opened.name}, runs on the CPU.`);
  }
  if (!running) {
    // Importing it registers its kernels, and a factory for a device of its own.
    const { WebGPUBackend } = await import('@tensorflow/tfjs-backend-webgpu');
    if (tf.findBackendFactory('webgpu')) tf.removeBackend('webgpu');
    replaceStockKernels(WebGPUBackend);
    const gpu = (running = new Gpu(WebGPUBackend, opened));
    tf.registerBackend('webgpu', () => gpu.backend as unknown as tf.KernelBackend, 3);
  }
  await tf.setBackend('webgpu');
  return running;
}

/** WebGPU in a browser or a worker. For Node, see `dawn` of `@seg/backend-webgpu/node`. */
export function webgpu(options: WebGpuOptions = {}): BackendStarter {
  validateWebGpuOptions('webgpu', options);
  const { f16 = false, hardwareOnly, largestBuffer, store = browserStore } = options;
  return async (): Promise<Backend> => {
    const gpu = await startGpu(hardwareOnly);
    const half = f16 && gpu.device.features.has('shader-f16') && 'Float16Array' in globalThis;
    const occupancy = OCCUPANCY[options.tuneFor ?? (gpu.opened.isSoftware ? 'cpu' : 'gpu')];
    const layout = { ...occupancy, ...(options.tilings ?? (await tune(gpu, store, occupancy))) };
    return {
      name: 'webgpu',
      description: `WebGPU on ${describeAdapter(gpu.opened)}, in ${half ? 'f16' : 'f32'}`,
      device: gpu.opened.isSoftware
        ? { ...CPU_DEVICE, isAsynchronous: true }
        : { ...CPU_DEVICE, kind: 'gpu', isAsynchronous: true, stepsPerMinute: 1500 },
      lower: (graph) => lowerToWgsl(graph, gpu, { layout, half, largestBuffer }),
      pictures: createPictures(gpu),
      selfCheck: gpu.opened.isSoftware ? undefined : { store, fingerprint: navigator.userAgent },
    };
  };
}
