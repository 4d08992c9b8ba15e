import * as tf from '@tensorflow/tfjs-core';
import { mapInputs, type Graph, type Node, type Value } from '../graph/graph.js';
import { expandGraph } from '../graph/trace.js';
import type { Expansion } from '../graph/tracer.js';
import { findOp, type KernelInputs, type Spec } from '../op.js';
import { IrBuilder } from './builder.js';
import { COMPOSITE_OPS } from './composite-ops.js';
import { ARRAY_FORMULAS } from './formulas/arrays.js';
import { ELEMENTWISE_FORMULAS } from './formulas/elementwise.js';
import type { Formula, NamedTensors } from './formulas/formula.js';
import { WINDOW_FORMULAS } from './formulas/windows.js';
import { isBroadcastTile, isEdgePadding, isForwardSlice } from './kernel-attrs.js';
import type { Composites, IrGraph } from './nodes.js';
import { ELEMENTWISE_TRANSLATIONS } from './translate/elementwise.js';
import { REDUCTION_TRANSLATIONS } from './translate/reductions.js';
import { SHAPE_TRANSLATIONS } from './translate/shapes.js';
import type { Translation } from './translate/translation.js';
import { WINDOW_TRANSLATIONS } from './translate/windows.js';

type CompositeName = keyof Composites;

/** Whether a backend keeps a composite whole. `inputs` and `attrs` are those of the traced kernel. */
export type ClaimTest = (op: CompositeName, inputs: Record<string, Spec>, attrs: object) => boolean;

const FORMULAS: Partial<Record<string, Formula>> = {
  ...ELEMENTWISE_FORMULAS,
  ...ARRAY_FORMULAS,
  ...WINDOW_FORMULAS,
};

const TRANSLATIONS: Partial<Record<string, Translation>> = {
  ...ELEMENTWISE_TRANSLATIONS,
  ...SHAPE_TRANSLATIONS,
  ...REDUCTION_TRANSLATIONS,
  ...WINDOW_TRANSLATIONS,
};

/** The composite that each kernel becomes, if a backend claims it. */
const COMPOSITE_NAMES = new Map<string, CompositeName>([
  ...Object.entries(COMPOSITE_OPS).map(([op, { name }]) => [name, op as CompositeName] as const),
  [tf.AvgPool, 'averagePool'],
  [tf.DepthToSpace, 'depthToSpace'],
  [tf.Elu, 'elu'],
  [tf.IsFinite, 'classify'],
  [tf.IsInf, 'classify'],
  [tf.IsNan, 'classify'],
  [tf.LeakyRelu, 'leakyRelu'],
  [tf.MirrorPad, 'reflectPad'],
  [tf.Prelu, 'prelu'],
  [tf.ResizeBilinear, 'interpolate'],
  [tf.ResizeNearestNeighbor, 'interpolate'],
  [tf.Selu, 'selu'],
  [tf.Softmax, 'softmax'],
  [tf.SplitV, 'split'],
  [tf.Tile, 'tile'],
  [tf.Unpack, 'unstack'],
]);

type VariantAttrs = Partial<tf.GatherV2Attrs & tf.MirrorPadAttrs & tf.Conv2DAttrs & tf.TileAttrs>;

function findComposite(
  kernel: string,
  inputs: Record<string, Spec>,
  attrs: VariantAttrs,
): CompositeName | undefined {
  if (kernel === tf.Tile && isBroadcastTile(inputs.x.shape, attrs.reps!)) return undefined;
  return isEdgePadding(attrs) ? 'edgePad' : COMPOSITE_NAMES.get(kernel);
}

/** Whether these attributes select a variant of `kernel` that the IR has a node for. */
function isRepresentable(kernel: string, attrs: VariantAttrs): boolean {
  if (kernel === tf.StridedSlice) return isForwardSlice(attrs as object as tf.StridedSliceAttrs);
  if (attrs.mode === 'symmetric') return isEdgePadding(attrs);
  return !attrs.batchDims && attrs.dataFormat !== 'NCHW';
}

/** Formulas assume NHWC, apart from that of `DepthToSpace`. */
const findFormula = (kernel: string, { dataFormat }: VariantAttrs): Formula | undefined =>
  dataFormat !== 'NCHW' || kernel === tf.DepthToSpace ? FORMULAS[kernel] : undefined;

/**
 * The first half of `decompose`: rewrites each kernel that is neither a primitive nor a claimed
 * composite in terms of others. Constants can be folded before `translateGraph`.
 */
export function expandKernels(graph: Graph, isClaimed: ClaimTest): Graph {
  function isKept(call: { kernel: string; inputs: KernelInputs<Spec>; attrs: object }): boolean {
    const { kernel, attrs } = call;
    const inputs = call.inputs as Record<string, Spec>;
    const composite = findComposite(kernel, inputs, attrs);
    const hasNode = composite ? isClaimed(composite, inputs, attrs) : kernel in TRANSLATIONS;
    return hasNode && isRepresentable(kernel, attrs);
  }
  const expand: Expansion = (call, record) => {
    if (isKept(call)) return record(call);
    const { kernel, attrs, outputs } = call;
    const inputs = call.inputs as NamedTensors;
    const op = findOp(kernel);
    if (op) return [op.portable(inputs, attrs)].flat();
    const formula = findFormula(kernel, attrs);
    return formula ? [formula(inputs, attrs as never, outputs[0], outputs)].flat() : record(call);
  };
  return expandGraph(graph, expand, isKept);
}

function translateNode(builder: IrBuilder, { kernel, inputs, attrs, outputs }: Node): Value[] {
  const translation = isRepresentable(kernel, attrs) ? TRANSLATIONS[kernel] : undefined;
  if (translation) {
    const named = inputs as Record<string, Value>;
    const call = { builder, inputs: named, attrs: attrs as never, outputs, output: outputs[0] };
    return [translation(call)].flat();
  }
  const composite = findOp(kernel) && COMPOSITE_NAMES.get(kernel);
  if (composite) return builder.emitAll(composite, inputs as never, attrs, outputs);
  return builder.emitAll('opaque', inputs, { kernel, attrs }, outputs);
}

/** The second half of `decompose`: parses each kernel of an expanded graph into typed nodes. */
export function translateGraph(graph: Graph): IrGraph {
  const builder = new IrBuilder();
  const translated = new Map<Value, Value>();
  const resolve = (value: Value) => translated.get(value) ?? value;
  for (const node of graph.nodes) {
    const results = translateNode(builder, { ...node, inputs: mapInputs(node.inputs, resolve) });
    node.outputs.forEach((output, index) => translated.set(output, results[index]));
  }
  return {
    inputs: graph.inputs,
    nodes: builder.nodes,
    outputs: graph.outputs.map(resolve),
    updates: new Map([...graph.updates].map(([variable, value]) => [variable, resolve(value)])),
  };
}

/**
 * Rewrites a traced graph in the typed IR: primitives, the composites that the backend claims, and
 * `opaque` nodes for kernels that have no decomposition.
 *
 * @example
 * const ir = decompose(graph, (op) => op in rules);
 * for (const node of ir.nodes) applyRule(rules, node, context);
 */
export const decompose = (graph: Graph, isClaimed: ClaimTest): IrGraph =>
  translateGraph(expandKernels(graph, isClaimed));
