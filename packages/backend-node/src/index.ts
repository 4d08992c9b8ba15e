import { CPU_DEVICE, type Backend, type BackendStarter, type DeviceProperties } from '@seg/backend';
import { createFileStore } from '@seg/backend/node';
import { rules, validateOptions } from '@seg/core';
import { lowerToTensorFlow } from './graph/lower.js';
import { registerKernels } from './kernels/index.js';
import { listNvidiaGpus } from './nvidia.js';
import { hasBinding, loadRuntime, type Runtime } from './runtime.js';

export { listNvidiaGpus, type NvidiaGpu } from './nvidia.js';
export type { Runtime };

async function getGpuProperties(): Promise<DeviceProperties> {
  // CUDA and nvidia-smi may order GPUs differently, so the smallest memory is the safe bound.
  const sizes = (await listNvidiaGpus()).flatMap(({ memoryBytes }) => memoryBytes ?? []);
  const memoryBytes = sizes.length ? Math.min(...sizes) : undefined;
  return { ...CPU_DEVICE, kind: 'gpu', memoryBytes, stepsPerMinute: 1500 };
}

async function startRuntime(runtime: Runtime): Promise<Backend> {
  const backend = await loadRuntime(runtime);
  const onGpu = backend.isUsingGpuDevice;
  registerKernels(backend);
  return {
    name: onGpu ? 'node-gpu' : 'node',
    description: `TensorFlow ${backend.binding.TF_Version} on the ${onGpu ? 'GPU' : 'CPU'}, through ${runtime}`,
    device: onGpu ? await getGpuProperties() : { ...CPU_DEVICE, stepsPerMinute: 300 },
    lower: (graph) => lowerToTensorFlow(graph, backend),
    selfCheck: onGpu
      ? {
          store: createFileStore('self-check'),
          fingerprint: JSON.stringify(await listNvidiaGpus()),
        }
      : undefined,
  };
}

async function selectRuntime(): Promise<Runtime> {
  if (!hasBinding('tfjs-node-gpu')) return 'tfjs-node';
  const prefersGpuPackage = !hasBinding('tfjs-node') || (await listNvidiaGpus()).length > 0;
  return prefersGpuPackage ? 'tfjs-node-gpu' : 'tfjs-node';
}

export interface NodeOptions {
  /** `gpu` fails unless TensorFlow sees a GPU; `cpu` hides the GPUs from it. */
  device?: 'gpu' | 'cpu';
  /** By default tfjs-node-gpu when it is set up and there is an NVIDIA GPU, else tfjs-node. */
  runtime?: Runtime;
}

/** Native TensorFlow. `seg setup`, or `setUp` of `@seg/backend-node/setup`, installs its runtime. */
export function node(options: NodeOptions = {}): BackendStarter {
  validateOptions('node', options, {
    device: rules.oneOf(['gpu', 'cpu']),
    runtime: rules.oneOf(['tfjs-node', 'tfjs-node-gpu']),
  });
  const { device, runtime } = options;
  return async () => {
    if (device === 'cpu') process.env.CUDA_VISIBLE_DEVICES = '-1';
    if (device === 'gpu' && (await listNvidiaGpus()).length === 0) {
      throw new Error('The node-gpu backend needs an NVIDIA card, and nvidia-smi lists none.');
    }
    const backend = await startRuntime(runtime ?? (await selectRuntime()));
    if (device === 'gpu' && backend.device?.kind !== 'gpu') {
      throw new Error(
        `The node-gpu backend needs TensorFlow on the GPU, got ${backend.description}. Run \`seg setup\`.`,
      );
    }
    return backend;
  };
}
