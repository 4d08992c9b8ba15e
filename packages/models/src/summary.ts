import { flopsOf, pair, trace, type Pair } from '@seg/backend';
import { rules, validateArgument } from '@seg/core';
import { INFERENCE, type Module } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import type { Model } from './model.js';
import { watchLayers, type Watcher } from './watch.js';
import { validateModel } from './validate.js';

interface Cost {
  /** Trainable ones. */
  parameters: number;
  /** Of convolutions and matmuls for one image, at two for each multiply-add. */
  flops: number;
}

export interface Summary extends Cost {
  /** In the order in which they first run. `depth` is 1 for the network's own fields. */
  layers: (Cost & { name: string; type: string; depth: number; output: number[] })[];
}

/** Counts a model's layers from its traced graph, for inference on one image of this size. */
export function summarize(model: Model, size: number | Pair): Summary {
  validateModel('summarize', model);
  validateArgument('summarize', 'size', size, rules.size());
  const calls = new Map<string, { module: Module; depth: number; output: number[] }>();
  const scopeOf = (name: string) => `layer ${name}`;
  let depth = 0;
  const watch: Watcher = (name, module, forward) => {
    const call = { module, depth: ++depth, output: [] as number[] };
    calls.set(name, call);
    const result = tf.tidy(scopeOf(name), forward);
    call.output = [result].flat().at(-1)!.shape.slice(1);
    depth--;
    return result;
  };
  const shape = [1, ...pair(size), model.settings.normalization.mean.length];
  const { nodes } = watchLayers(model.network, watch, () =>
    trace((x) => model.forward(x, INFERENCE), [{ shape, dtype: 'float32' }]),
  );

  const flops = (counted: typeof nodes) => counted.reduce((sum, node) => sum + flopsOf(node), 0);
  const layers = [...calls].map(([name, { module, ...call }]) => ({
    name,
    type: module.constructor.name,
    ...call,
    parameters: module.parameterCount(),
    flops: flops(nodes.filter(({ scopes }) => scopes.includes(scopeOf(name)))),
  }));
  return { parameters: model.network.parameterCount(), flops: flops(nodes), layers };
}
