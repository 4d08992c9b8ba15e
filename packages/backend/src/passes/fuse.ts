import { uses, type Graph, type Node, type Value } from '../graph/graph.js';
import { Relu, type Fused } from '../ops/activation.js';
import { ConvTranspose2d } from '../ops/conv-transpose.js';
import { Conv2d } from '../ops/conv2d.js';
import { Depthwise } from '../ops/depthwise.js';
import { ScaleShift } from '../ops/scale-shift.js';

type Named = Partial<Record<string, Value>>;

/** One node that does the work of `first` and then of `second`, if there is one. */
type Merge = (first: Node, second: Node) => Omit<Node, 'outputs'> | undefined;

const isLinear = ({ attrs }: Node): boolean => !(attrs as Fused).activation;

/** The axis of each convolution's filter that counts its outputs. */
const OUTPUT_AXES: Partial<Record<string, number>> = {
  [Conv2d.name]: 3,
  [ConvTranspose2d.name]: 2,
  [Depthwise.name]: 2,
};

/** Each scale in turn holds for `run` weights. */
function scaled(weights: Float32Array, scales: Float32Array, run: number): Float32Array {
  const factors = new Float32Array(scales.length * run).map(
    (_, at) => scales[Math.floor(at / run)],
  );
  const result = new Float32Array(weights.length);
  for (let row = 0; row < weights.length; row += factors.length)
    for (let at = 0; at < factors.length; at++) result[row + at] = weights[row + at] * factors[at];
  return result;
}

/** Inference batch norm after a convolution becomes part of its weights. */
const foldScaleShift: Merge = (first, second) => {
  const axis = OUTPUT_AXES[first.kernel];
  if (!axis || second.kernel !== ScaleShift.name) return undefined;
  const { filter, bias } = first.inputs as Named;
  const { scale, shift } = second.inputs as Named;
  if (!isLinear(first) || !filter?.data || !scale?.data || !shift?.data || (bias && !bias.data)) {
    return undefined;
  }
  const scales = scale.data;
  const weights = scaled(
    filter.data as Float32Array,
    scales as Float32Array,
    axis === 3 ? 1 : filter.shape[3],
  );
  const biases = Float32Array.from(
    shift.data,
    (by, at) => by + (bias?.data?.[at] ?? 0) * scales[at],
  );
  return {
    ...first,
    inputs: {
      ...(first.inputs as Named),
      filter: { ...filter, data: weights },
      bias: { ...shift, data: biases },
    },
  };
};

const fuseActivation: Merge = (first, second) =>
  (first.kernel in OUTPUT_AXES || first.kernel === ScaleShift.name) && second.kernel === Relu.name
    ? { ...first, attrs: { ...first.attrs, activation: 'relu' } satisfies Fused }
    : undefined;

/** Merges a node into the one that makes its `x`, where nothing else reads that value. */
export function fuse(graph: Graph): Graph {
  const readers = new Map<Value, number>();
  for (const value of uses(graph)) readers.set(value, (readers.get(value) ?? 0) + 1);

  const nodes: Node[] = [];
  const madeAt = new Map<Value | undefined, number>();
  for (const node of graph.nodes) {
    const { x } = node.inputs as Named;
    const at = x && readers.get(x) === 1 ? madeAt.get(x) : undefined;
    const first = at === undefined ? undefined : nodes[at];
    const merged = first && (foldScaleShift(first, node) ?? fuseActivation(first, node));
    const place = merged ? at! : nodes.length;
    nodes[place] = merged ? { ...merged, outputs: node.outputs } : node;
    madeAt.set(node.outputs[0], place);
  }
  return { ...graph, nodes };
}
