import { convolutionsOf, planUnits } from '../int8/plan.js';
import type { Calibration, Range } from '../int8/qdq.js';
import { roundFilter } from '../int8/weights.js';
import { pruned, type OnnxGraph, type OnnxNode } from '../onnx-graph.js';
import { serializeOnnx } from '../protobuf.js';
import { openSession } from './session.js';

/** Runs a graph of one input on each sample, and gives what each run gave. */
export async function runOn(graph: OnnxGraph, samples: Float32Array[]): Promise<Float32Array[][]> {
  const session = await openSession(serializeOnnx(graph));
  try {
    const results = [];
    for (const sample of samples) results.push((await session.run([sample])) as Float32Array[]);
    return results;
  } finally {
    session.close();
  }
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Measures every tensor that may become int8, and rounds the weights. */
export async function calibrate(
  graph: OnnxGraph,
  samples: Float32Array[],
): Promise<Omit<Calibration, 'symmetric'>> {
  const convolutions = convolutionsOf(graph);
  const units = [...planUnits(graph, convolutions).values()];
  const tensors = [...new Set(units.flatMap(({ inputs, output }) => [...inputs, output]))];
  const probes: OnnxNode[] = [];
  /** Gives the place of its result among the outputs. */
  const probe = (op: string, name: string, attrs = {}) =>
    probes.push({
      op,
      inputs: [name],
      outputs: [`probe_${probes.length}`],
      attrs: { keepdims: 0, ...attrs },
    }) - 1;
  const ends = tensors.map((name) => [probe('ReduceMin', name), probe('ReduceMax', name)]);
  const channels = convolutions.map(({ inputs }) =>
    probe('ReduceMean', inputs[0], { axes: [0, 2, 3] }),
  );

  const outputs = probes.map(({ outputs: [name] }) => ({ name, type: 'float32' as const }));
  const runs = await runOn(
    pruned({ ...graph, nodes: [...graph.nodes, ...probes], outputs }),
    samples,
  );
  const seen = (place: number, at = 0) => runs.map((results) => results[place][at]);
  if (
    !ends
      .flat()
      .flatMap((place) => seen(place))
      .every(Number.isFinite)
  )
    throw new Error('The model gives values that are not numbers: its training diverged.');

  const rangeOf = ([least, most]: number[]): Range => [
    Math.min(...seen(least)),
    Math.max(...seen(most)),
  ];
  const weights = convolutions.map((node, at) => {
    const [, filter, bias] = node.inputs.map((name) => graph.constants.get(name));
    const means = runs[0][channels[at]].map((_, channel) => mean(seen(channels[at], channel)));
    return [node, roundFilter(filter!, bias, means)] as const;
  });
  return {
    ranges: new Map(tensors.map((name, at) => [name, rangeOf(ends[at])])),
    weights: new Map(weights),
  };
}
