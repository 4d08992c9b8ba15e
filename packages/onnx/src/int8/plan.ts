import type { OnnxGraph, OnnxNode } from '../onnx-graph.js';

/** These only move or blend values, so their result keeps its input's scale. */
export const KEEPS_SCALE = ['MaxPool', 'Reshape', 'Resize', 'Transpose'];
const ARITHMETIC = ['Add', 'GlobalAveragePool', 'Mul', 'Sigmoid'];
const ACTIVATIONS = ['Clip', 'Relu'];

/** Nodes that run in int8 as one: an op and any activation that alone reads it. */
export interface Unit {
  node: OnnxNode;
  activation?: OnnxNode;
  /** What it reads and writes as int8. */
  inputs: string[];
  output: string;
}

/** The convolutions that can be int8, which is those whose weights are constants. */
export const convolutionsOf = ({ nodes, constants }: OnnxGraph): OnnxNode[] =>
  nodes.filter(
    ({ op, inputs }) => op === 'Conv' && inputs.slice(1).every((name) => constants.has(name)),
  );

/** These convolutions, and the ops between them whose inputs are int8 anyway. */
export function planUnits({ nodes }: OnnxGraph, convolutions: OnnxNode[]): Map<OnnxNode, Unit> {
  const readers = new Map<string, OnnxNode[]>();
  for (const node of nodes)
    for (const name of node.inputs) readers.set(name, [...(readers.get(name) ?? []), node]);

  const whole = new Set<string>();
  const isWhole = (name: string) => whole.has(name);
  function inputsOf(node: OnnxNode): string[] | undefined {
    const { op, inputs } = node;
    if (convolutions.includes(node) || (KEEPS_SCALE.includes(op) && isWhole(inputs[0])))
      return [inputs[0]];
    return (ARITHMETIC.includes(op) || op === 'Concat') && inputs.every(isWhole)
      ? inputs
      : undefined;
  }

  const units = new Map<OnnxNode, Unit>();
  for (const node of nodes) {
    const inputs = inputsOf(node);
    if (!inputs) continue;
    const [next, other] = readers.get(node.outputs[0]) ?? [];
    const activation =
      !other && !KEEPS_SCALE.includes(node.op) && ACTIVATIONS.includes(next?.op) ? next : undefined;
    const [output] = (activation ?? node).outputs;
    units.set(node, { node, activation, inputs, output });
    whole.add(output);
  }
  return units;
}
