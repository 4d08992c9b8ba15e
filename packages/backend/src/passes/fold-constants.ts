import * as tf from '@tensorflow/tfjs-core';
import { replaceValues, specOf, uses } from '../graph/graph.js';
import type { Graph, Node, NumericData, Value } from '../graph/graph.js';
import { interpret } from '../graph/interpret.js';
import type { Spec } from '../op.js';
import { prune } from './prune.js';

const SMALL = 4096;

const totalSize = (specs: Spec[]): number =>
  specs.reduce((sum, { shape }) => sum + tf.util.sizeFromShape(shape), 0);

async function toConstants(graph: Graph, values: Value[], tensors: tf.Tensor[]): Promise<Graph> {
  const data = await Promise.all(tensors.map((tensor) => tensor.data() as Promise<NumericData>));
  const constants = values.map(
    (value, at) => [value, { ...specOf(value), data: data[at] }] as const,
  );
  return replaceValues(graph, new Map(constants));
}

/** Turns the chosen captured tensors into constants of their present values. */
export function freeze(graph: Graph, chosen: (tensor: tf.Tensor) => boolean): Promise<Graph> {
  const values = [...new Set(uses(graph))].filter(({ captured }) => captured && chosen(captured));
  const tensors = values.map(({ captured }) => captured!);
  return toConstants(graph, values, tensors);
}

/** Computes once what depends only on constants. Large fills and tiles stay nodes. */
export async function foldConstants(graph: Graph): Promise<Graph> {
  const folded = new Set<Value>();
  const nodes: Node[] = [];
  const rest: Node[] = [];
  for (const node of graph.nodes) {
    const inputs = Object.values(node.inputs);
    const foldable =
      inputs.every((input) => input.data || folded.has(input)) &&
      totalSize(node.outputs) <= Math.max(SMALL, totalSize(inputs));
    (foldable ? nodes : rest).push(node);
    if (foldable) for (const output of node.outputs) folded.add(output);
  }
  const remaining = { ...graph, nodes: rest };
  const outputs = [...new Set(uses(remaining))].filter((value) => folded.has(value));
  const executable = interpret(prune({ inputs: [], nodes, outputs, updates: new Map() }));
  let tensors: tf.Tensor[] = [];
  try {
    tensors = await executable.run([]);
    return await toConstants(remaining, outputs, tensors);
  } finally {
    tf.dispose(tensors);
    executable.dispose();
  }
}
