import type { Graph } from '@seg/backend';
import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import { toOnnx as lowerToOnnx, type PortNames } from './lower/to-onnx.js';
import type { OnnxGraph } from './onnx-graph.js';

const TRACED_GRAPH_RULE = createRule(
  'the awaited result of inferenceGraph',
  (value) => Object(value).updates instanceof Map,
);
const NAMES_RULE = rules.array(rules.string);

/** An inference graph in ONNX's standard ops. Throws an error that names any kernels that have no such form. */
export async function toOnnx(graph: Graph, names: PortNames = {}): Promise<OnnxGraph> {
  validateArgument('toOnnx', 'graph', graph, TRACED_GRAPH_RULE);
  validateOptions('toOnnx', names, { inputs: NAMES_RULE, outputs: NAMES_RULE });
  return lowerToOnnx(graph, names);
}
