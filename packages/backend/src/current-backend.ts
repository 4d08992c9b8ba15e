import * as tf from '@tensorflow/tfjs-core';
import { CPU_DEVICE, type DeviceProperties } from './device.js';
import type { Graph } from './graph/graph.js';
import { interpret, type Executable } from './graph/interpret.js';
import { TRACING_SUFFIX } from './graph/tracer.js';

/** Moves pictures to and from a GPU without passing through the host. Tensors are [H, W, 3], 0 to 255. */
export interface Pictures {
  read(picture: ImageBitmap): Promise<tf.Tensor>;
  render(pixels: tf.Tensor): Promise<ImageBitmap>;
}

/** Persists strings from one process or page load to the next. */
export interface KeyValueStore {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string): Promise<void>;
}

export interface SelfCheckOptions {
  /** Records which devices have passed. */
  store: KeyValueStore;
  /** Identifies the device, driver and runtime version, where `description` does not. */
  fingerprint?: string;
}

export interface Backend {
  /** As `--backend` takes it. */
  readonly name: string;
  /** What it runs on, for people. */
  readonly description: string;
  /** A backend that declares none is treated as `CPU_DEVICE`. */
  readonly device?: DeviceProperties;
  /** Turns a graph into this backend's fastest form. Without it, graphs run kernel by kernel. */
  lower?(graph: Graph): Executable | Promise<Executable>;
  readonly pictures?: Pictures;
  /** If present, `useBackend` verifies the backend's gradients before it accepts it. */
  readonly selfCheck?: SelfCheckOptions;
}

/** By the name that TensorFlow.js knows them by. */
export const startedBackends = new Map<string, Backend>();

export function currentBackend(): Backend {
  // Before any tensor exists, TensorFlow.js has not yet selected its default backend.
  if (!tf.getBackend()) tf.backend();
  const name = tf.getBackend().replace(TRACING_SUFFIX, '');
  return startedBackends.get(name) ?? { name, description: `TensorFlow.js ${name}` };
}

/** The properties that the current backend declares. */
export const getDevice = (): DeviceProperties => currentBackend().device ?? CPU_DEVICE;

export const lower = async (graph: Graph): Promise<Executable> =>
  (currentBackend().lower ?? interpret)(graph);
