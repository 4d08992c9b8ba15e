import type * as tf from '@tensorflow/tfjs-core';
import type { KernelInputs, Spec } from '../op.js';

export type NumericData = Float32Array | Int32Array | Uint8Array;

/** An edge of the graph, told from others by identity. */
export interface Value extends Spec {
  /** Set on a constant. */
  readonly data?: NumericData;
  /** Set on a tensor or variable that the traced function took from outside. */
  readonly captured?: tf.Tensor;
}

export interface Node {
  readonly kernel: string;
  readonly inputs: KernelInputs<Value>;
  readonly attrs: object;
  readonly outputs: Value[];
  /** The names of the `tf.tidy` calls that it ran inside, outermost first. */
  readonly scopes: string[];
}

export interface Graph {
  readonly inputs: Value[];
  /** In an order in which they can run. */
  readonly nodes: Node[];
  readonly outputs: Value[];
  /** What each assigned variable holds after a run. Nodes read the values from before it. */
  readonly updates: Map<tf.Variable, Value>;
}

export const specOf = ({ shape, dtype }: Spec): Spec => ({ shape, dtype });

export function mapInputs<From, To>(
  inputs: KernelInputs<From>,
  map: (input: From) => To,
): KernelInputs<To> {
  if (Array.isArray(inputs)) return inputs.map(map);
  // Stock ops pass an absent optional input as undefined.
  const given = Object.entries(inputs).filter(([, input]) => input != null);
  return Object.fromEntries(given.map(([name, input]) => [name, map(input)]));
}

/** The values that outlive a run. */
export const results = (graph: Graph): Value[] => [...graph.outputs, ...graph.updates.values()];

/** Every use of a value, by a node or as a result. */
export const uses = (graph: Graph): Value[] => [
  ...graph.nodes.flatMap((node) => Object.values(node.inputs)),
  ...results(graph),
];

export function replaceValues(graph: Graph, replacements: Map<Value, Value>): Graph {
  const replace = (value: Value) => replacements.get(value) ?? value;
  return {
    inputs: graph.inputs,
    nodes: graph.nodes.map((node) => ({ ...node, inputs: mapInputs(node.inputs, replace) })),
    outputs: graph.outputs.map(replace),
    updates: new Map([...graph.updates].map(([variable, value]) => [variable, replace(value)])),
  };
}
