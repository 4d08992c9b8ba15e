import { pruned, type Constant, type OnnxGraph, type OnnxNode } from '../onnx-graph.js';
import { KEEPS_SCALE, planUnits } from './plan.js';
import type { Rounded } from './weights.js';

export type Range = [least: number, most: number];

export interface Calibration {
  /** By the name of a tensor. */
  ranges: Map<string, Range>;
  weights: Map<OnnxNode, Rounded>;
  /** Signed activations with a zero point of 0. */
  symmetric: boolean;
}

function scaleAndZero([least, most]: Range, symmetric: boolean): Constant[] {
  const [low, high] = [Math.min(least, 0), Math.max(most, 0)];
  const scale = (symmetric ? Math.max(-low, high) / 127 : (high - low) / 255) || 1;
  const zero: Constant = symmetric
    ? { shape: [], type: 'int8', data: Int8Array.of(0) }
    : { shape: [], type: 'uint8', data: Uint8Array.of(Math.round(-low / scale)) };
  return [{ shape: [], type: 'float32', data: Float32Array.of(scale) }, zero];
}

/** Puts QuantizeLinear and DequantizeLinear around these convolutions, which a runtime then fuses. */
export function withInt8(
  graph: OnnxGraph,
  convolutions: OnnxNode[],
  calibration: Calibration,
): OnnxGraph {
  const units = planUnits(graph, convolutions);
  const nodes: OnnxNode[] = [];
  const constants = new Map(graph.constants);
  function add(op: string, inputs: string[], attrs = {}): string {
    nodes.push({ op, inputs, outputs: [`${op}_${nodes.length}`], attrs });
    return nodes.at(-1)!.outputs[0];
  }
  function store(constant: Constant): string {
    constants.set(`int8_${constants.size}`, constant);
    return `int8_${constants.size - 1}`;
  }

  /** For each tensor that has an int8 form: its name, its scale and its zero point. */
  const forms = new Map<string, string[]>();
  const madeWhole = new Set([...units.values()].map(({ output }) => output));
  function quantize(name: string, like?: string[]): string[] {
    const grid =
      like?.slice(1) ??
      scaleAndZero(calibration.ranges.get(name)!, calibration.symmetric).map(store);
    forms.set(name, [add('QuantizeLinear', [name, ...grid]), ...grid]);
    return forms.get(name)!;
  }
  const dequantized = (name: string) => add('DequantizeLinear', forms.get(name) ?? quantize(name));

  function weightsOf(node: OnnxNode): string[] {
    const { filter, scales, bias } = calibration.weights.get(node)!;
    const shape = [scales.length];
    const parts: Constant[] = [
      filter,
      { shape, type: 'float32', data: scales },
      { shape, type: 'int8', data: new Int8Array(scales.length) },
    ];
    return [
      add('DequantizeLinear', parts.map(store), { axis: 0 }),
      store({ shape, type: 'float32', data: bias }),
    ];
  }

  const fused = new Set([...units.values()].map(({ activation }) => activation));
  for (const node of graph.nodes.filter((each) => !fused.has(each))) {
    const unit = units.get(node);
    const inputs = node.inputs.map((name) =>
      madeWhole.has(name) || unit?.inputs.includes(name) ? dequantized(name) : name,
    );
    const operands = unit && node.op === 'Conv' ? [inputs[0], ...weightsOf(node)] : inputs;
    nodes.push({ ...node, inputs: operands }, ...(unit?.activation ? [unit.activation] : []));
    if (unit)
      quantize(unit.output, KEEPS_SCALE.includes(node.op) ? forms.get(node.inputs[0]) : undefined);
  }
  return pruned({ ...graph, nodes, constants });
}
