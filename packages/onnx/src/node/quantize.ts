import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import { encodeOnnx } from '../checksum.js';
import { convolutionsOf } from '../int8/plan.js';
import { withInt8 } from '../int8/qdq.js';
import type { OnnxGraph, OnnxNode } from '../onnx-graph.js';
import { validateGraph } from '../validate.js';
import { calibrate, runOn } from './calibrate.js';

/** Of the samples, how many show what each convolution costs in accuracy. */
const RANKING_SAMPLES = 2;

export interface QuantizeOptions {
  /** Typical inputs, which set each tensor's range. */
  samples: Float32Array[];
  /** Whether a candidate's file is accurate enough. Without it, every convolution is int8. */
  accepts?(bytes: Uint8Array): Promise<boolean>;
  /** Signed activations with a zero point of 0, which TensorRT needs. ONNX Runtime runs those slowly on a CPU. */
  symmetric?: boolean;
  /** While it finds which convolutions have to stay in float. */
  onProgress?(done: number, total: number): void;
}

export interface Quantized {
  bytes: Uint8Array;
  /** How many convolutions there are, and the names of those that stay in float. */
  convolutions: number;
  inFloat: string[];
}

function validateArguments(graph: OnnxGraph, options: QuantizeOptions): void {
  validateGraph('quantize', graph);
  validateOptions('quantize', options, {
    samples: rules.any,
    accepts: rules.function,
    symmetric: rules.boolean,
    onProgress: rules.function,
  });
  const length = graph.inputs[0].shape!.reduce((product, dimension) => product * dimension, 1);
  const sampleRule = createRule(
    `a Float32Array of ${length} values`,
    (value) => value instanceof Float32Array && value.length === length,
  );
  validateArgument('quantize', 'samples', options.samples, rules.array(sampleRule));
}

function squaredGap(found: Float32Array[][], expected: Float32Array[][]): number {
  const gap = (a: Float32Array, b: Float32Array) =>
    a.reduce((sum, value, at) => sum + (value - b[at]) ** 2, 0);
  return found.reduce((sum, [output], at) => sum + gap(output, expected[at][0]), 0);
}

/**
 * Post-training quantisation of a graph with one input: per-channel weights and per-tensor
 * activations, as QDQ. If that is not accepted, the convolutions that alone move the output the most
 * stay in float, as few as bisection finds to be enough.
 */
export async function quantize(graph: OnnxGraph, options: QuantizeOptions): Promise<Quantized> {
  validateArguments(graph, options);
  const { samples, accepts = async () => true, symmetric = false, onProgress } = options;
  const all = convolutionsOf(graph);
  if (!all.length || !samples.length)
    throw new Error('int8 needs a model with convolutions, and at least one sample.');
  const calibration = { ...(await calibrate(graph, samples)), symmetric };
  const leaving = (inFloat: OnnxNode[]): Quantized => ({
    bytes: encodeOnnx(
      withInt8(
        graph,
        all.filter((node) => !inFloat.includes(node)),
        calibration,
      ),
    ),
    convolutions: all.length,
    inFloat: all.filter((node) => inFloat.includes(node)).map(({ outputs }) => outputs[0]),
  });
  const whole = leaving([]);
  if (await accepts(whole.bytes)) return whole;

  const few = samples.slice(0, RANKING_SAMPLES);
  const expected = await runOn(graph, few);
  const harm = new Map<OnnxNode, number>();
  for (const node of all) {
    harm.set(node, squaredGap(await runOn(withInt8(graph, [node], calibration), few), expected));
    onProgress?.(harm.size, all.length);
  }
  const ranked = all.toSorted((a, b) => harm.get(b)! - harm.get(a)!);

  let best: Quantized | undefined;
  // Mostly a few are enough, so the count doubles until one is accepted.
  for (let [refused, accepted] = [0, all.length]; accepted - refused > 1;) {
    const count = Math.min(2 * refused + 1, (refused + accepted) >> 1);
    const candidate = leaving(ranked.slice(0, count));
    if (await accepts(candidate.bytes)) [best, accepted] = [candidate, count];
    else refused = count;
  }
  if (!best)
    throw new Error(
      'No layer of this model can be int8 and keep its accuracy. Export it without int8.',
    );
  return best;
}
