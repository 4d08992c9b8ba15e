import type * as tf from '@tensorflow/tfjs-core';

/** ONNX's `TensorProto.DataType`. */
export const TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7, bool: 9 } as const;

type ElementType = keyof typeof TYPES;

export interface Constant {
  shape: number[];
  type: ElementType;
  data: Float32Array | Int32Array | Uint8Array | Int8Array | BigInt64Array;
}

/** A bare number is a whole one. */
export type Attribute = number | number[] | string | { float: number };

export interface OnnxNode {
  op: string;
  /** An empty name leaves an optional input out. */
  inputs: string[];
  outputs: string[];
  attrs: Record<string, Attribute>;
}

export interface Port {
  name: string;
  /** Absent where a runtime is to work it out. */
  shape?: number[];
  type: ElementType;
}

/** An ONNX model before it is encoded. */
export interface OnnxGraph {
  inputs: Port[];
  outputs: Port[];
  /** In an order in which they can run. */
  nodes: OnnxNode[];
  constants: Map<string, Constant>;
  metadata?: Record<string, string>;
}

export function elementType(dtype: tf.DataType): ElementType {
  if (dtype in TYPES) return dtype as ElementType;
  throw new Error(`ONNX export does not take ${dtype} tensors.`);
}

/** Drops the nodes and constants that no output depends on. */
export function pruned(graph: OnnxGraph): OnnxGraph {
  const needed = new Set(graph.outputs.map(({ name }) => name));
  const nodes = graph.nodes.toReversed().filter(({ inputs, outputs }) => {
    if (!outputs.some((output) => needed.has(output))) return false;
    for (const input of inputs) needed.add(input);
    return true;
  });
  const constants = new Map([...graph.constants].filter(([name]) => needed.has(name)));
  return { ...graph, nodes: nodes.reverse(), constants };
}
