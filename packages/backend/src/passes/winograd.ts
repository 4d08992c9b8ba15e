import type { Graph, Value } from '../graph/graph.js';
import type { Fused } from '../ops/activation.js';
import { Conv2dFilterGradient, Conv2dInputGradient } from '../ops/conv2d-gradients.js';
import { Conv2d } from '../ops/conv2d.js';
import type { Sliding } from '../ops/window.js';
import { tileCount, type Tiling } from '../ops/winograd/pieces.js';
import { WinogradConv2d, WinogradGradients } from '../ops/winograd/winograd.js';
import { prune } from './prune.js';

/** Times as so many operations of a direct convolution, fitted on two AVX2 cores. */
const COST = {
  product: 2.3,
  /** To cut and transform one value of a window, and of a tile. */
  window: 150,
  tile: 100,
  /** To read one transformed weight, and to make it first. */
  weight: 40,
  newWeight: 100,
  start: 3e7,
  /** A direct filter gradient takes this many times the forward pass. */
  filterGradient: 3,
};

type Named = Record<string, Value>;

/** The tiling that beats the direct form, if one does. */
function bestTiling(
  x: Value,
  filter: number[],
  sliding: Sliding,
  work: 'inference' | 'forward' | 'backward',
) {
  const [height, width, inputs, outputs] = filter;
  const [dilation] = sliding.dilation;
  const keepsSize = [...sliding.dilation, ...sliding.padding].every((step) => step === dilation);
  if (height !== 3 || width !== 3 || !keepsSize || sliding.stride.some((step) => step > 1))
    return undefined;

  const isBackward = work === 'backward';
  const pixels = x.shape[0] * x.shape[1] * x.shape[2];
  let least = 18 * pixels * inputs * outputs * (isBackward ? 1 + COST.filterGradient : 1);
  let best: Tiling | undefined;
  for (const tile of [2, 4] as const) {
    const moving = isBackward
      ? COST.window * outputs + 2 * COST.tile * inputs
      : COST.window * inputs + COST.tile * outputs;
    const tiles = tileCount(x.shape, { tile, dilation });
    const eachWeight = tiles * COST.product + (work === 'inference' ? COST.weight : COST.newWeight);
    const cost =
      COST.start +
      (tile + 2) ** 2 * (tiles * moving + (isBackward ? 2 : 1) * eachWeight * inputs * outputs);
    if (cost < least) [least, best] = [cost, { tile, dilation }];
  }
  return best;
}

/** For a CPU: takes Winograd's form of each 3×3 convolution that is large enough to gain by it. */
export function useWinograd(graph: Graph): Graph {
  const nodes = [...graph.nodes];
  const inputGradients = new Map<Value, number>();
  nodes.forEach((node, at) => {
    const { x, filter, dy } = node.inputs as Named;
    const sliding = node.attrs as Sliding & Fused;
    if (node.kernel === Conv2d.name) {
      const tiling = bestTiling(x, filter.shape, sliding, filter.data ? 'inference' : 'forward');
      const attrs = { ...tiling, activation: sliding.activation };
      if (tiling) nodes[at] = { ...node, kernel: WinogradConv2d.name, attrs };
    }
    if (node.kernel === Conv2dInputGradient.name) inputGradients.set(dy, at);
    if (node.kernel !== Conv2dFilterGradient.name || !inputGradients.has(dy)) return;
    // The tape asks for a convolution's filter gradient next after that of its input.
    const first = nodes[inputGradients.get(dy)!];
    const attrs =
      first.kernel === Conv2dInputGradient.name &&
      bestTiling(x, node.outputs[0].shape, sliding, 'backward');
    if (!attrs) return;
    const [inputs, outputs] = [
      { ...(first.inputs as Named), x },
      [...first.outputs, ...node.outputs],
    ];
    nodes[inputGradients.get(dy)!] = {
      ...node,
      kernel: WinogradGradients.name,
      inputs,
      attrs,
      outputs,
    };
    nodes[at] = { ...node, outputs: [] };
  });
  return prune({ ...graph, nodes });
}
