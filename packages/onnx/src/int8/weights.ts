import type { Constant } from '../onnx-graph.js';

/** Without VNNI, x86 adds pairs of products in 16 bits, which weights past this would overflow. */
const LARGEST = 63;

export interface Rounded {
  filter: Constant;
  /** One for each output channel. */
  scales: Float32Array;
  bias: Float32Array;
}

/**
 * Rounds a filter, [outputs, inputs / groups, height, width]. The bias takes up the mean error of
 * that, from the mean of each input channel (Nagel et al., 2019).
 */
export function roundFilter(
  { shape, data }: Constant,
  given: Constant | undefined,
  means: Float32Array,
): Rounded {
  const [outputs, inputs, height, width] = shape;
  const [weights, length] = [data as Float32Array, inputs * height * width];
  const rounded = new Int8Array(weights.length);
  const scales = new Float32Array(outputs);
  const bias = given ? new Float32Array(given.data as Float32Array) : new Float32Array(outputs);
  const groups = means.length / inputs;
  for (let output = 0; output < outputs; output++) {
    const row = weights.subarray(output * length, (output + 1) * length);
    // A runtime holds the bias as int32 on this scale, so a dead channel must not make it tiny.
    const largest = row.reduce(
      (most, weight) => Math.max(most, Math.abs(weight)),
      1e-4 * Math.abs(bias[output]),
    );
    const scale = (scales[output] = Math.fround(largest / LARGEST || 1));
    const first = Math.floor((output * groups) / outputs) * inputs;
    let lost = 0;
    for (let at = 0; at < length; at++) {
      const step = (rounded[output * length + at] = Math.round(row[at] / scale));
      lost += (row[at] - step * scale) * means[first + Math.floor(at / (height * width))];
    }
    bias[output] += lost;
  }
  return { filter: { shape, type: 'int8', data: rounded }, scales, bias };
}
