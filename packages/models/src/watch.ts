import { rules, validateArgument } from '@seg/core';
import type { Module } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { MODULE } from './validate.js';

type Output = tf.Tensor | tf.Tensor[];

/** Stands in for a layer's `forward`, which it must run and whose result it must give. */
export type Watcher = (name: string, layer: Module, forward: () => Output) => Output;

/** Calls `watch` around each layer of the network that runs inside `run`. */
export function watchLayers<Result>(network: Module, watch: Watcher, run: () => Result): Result {
  validateArgument('watchLayers', 'network', network, MODULE);
  validateArgument('watchLayers', 'watch', watch, rules.function);
  validateArgument('watchLayers', 'run', run, rules.function);
  const layers = [...network.modules()].filter(([, layer]) => 'forward' in layer);
  const restore = layers.map(([name, layer]) => {
    const { forward } = layer as { forward?(...args: unknown[]): Output };
    const watched = (...args: unknown[]) => watch(name, layer, () => forward!.apply(layer, args));
    Object.assign(layer, { forward: watched });
    return () => Object.assign(layer, { forward });
  });
  try {
    return run();
  } finally {
    for (const undo of restore) undo();
  }
}
