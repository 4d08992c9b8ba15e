import type * as tf from '@tensorflow/tfjs-core';
import type { Published } from '../encoders/encoder.js';
import { decodeSafetensors, type Weights } from '../file/safetensors.js';
import { assertWeightsFit } from '../file/weights.js';
import { forChannels as getChannelNormalization, type Normalization } from '../normalization.js';

const NORM_NAMES: Published['renames'] = [
  [/scale$/, 'weight'],
  [/shift$/, 'bias'],
  [/mean$/, 'running_mean'],
  [/variance$/, 'running_var'],
];

/** [outputs, inputs, height, width], or a linear layer's [outputs, inputs], to our order. */
function toOurLayout(weights: Weights): Weights {
  if (weights.shape.length < 2) return weights;
  const [outputs, inputs, height = 1, width = 1] = weights.shape;
  const values = new Float32Array(weights.values.length);
  for (let output = 0, from = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) {
      for (let tap = 0; tap < height * width; tap++) {
        values[(tap * inputs + input) * outputs + output] = weights.values[from++];
      }
    }
  }
  return { shape: [height, width, inputs, outputs], values };
}

/** As in timm: one channel gets the sum of the three filters; more repeat them, scaled to keep the sum. */
function forChannels(
  { shape: [height, width, inputs, outputs], values }: Weights,
  channels: number,
): Weights {
  const fitted = new Float32Array(height * width * channels * outputs).map((_, at) => {
    const row = Math.floor(at / outputs);
    const colour = (input: number) =>
      values[(Math.floor(row / channels) * inputs + input) * outputs + (at % outputs)];
    return channels === 1
      ? colour(0) + colour(1) + colour(2)
      : (colour((row % channels) % 3) * 3) / channels;
  });
  return { shape: [height, width, channels, outputs], values: fitted };
}

/**
 * Rescales a stem that was trained on images normalized by `expected`, for images normalized by
 * `actual`. The scale goes into its filter, and the shift into its batch norm's running mean.
 */
function renormalizeStem(
  filter: Weights,
  runningMean: Weights,
  expected: Normalization,
  actual: Normalization,
): void {
  const [, , channels, outputs] = filter.shape;
  const [to, from] = [expected, actual].map((each) => getChannelNormalization(each, channels));
  filter.values.forEach((weight, index) => {
    const channel = Math.floor(index / outputs) % channels;
    const scaled = weight / to.deviation[channel];
    filter.values[index] = scaled * from.deviation[channel];
    runningMean.values[index % outputs] -= scaled * (from.mean[channel] - to.mean[channel]);
  });
}

/** An encoder's variables, and their values from timm's safetensors file. Throws if any does not fit. */
export function convertTimmWeights(
  { parts, renames, normalization }: Published,
  bytes: Uint8Array,
  inputNormalization: Normalization,
) {
  const variables = new Map<string, tf.Variable>();
  for (const [path, part] of parts) {
    for (const [name, variable] of part.variables()) {
      const rename = (text: string, [from, to]: [RegExp, string]) => text.replace(from, to);
      variables.set([...renames, ...NORM_NAMES].reduce(rename, `${path}.${name}`), variable);
    }
  }
  // A deeper encoder of the same family holds all the names of a shallower one, and must not pass.
  const isOfEncoder = (name: string) =>
    !/^(fc|head|classifier|conv_head|bn2|final_conv)\.|num_batches_tracked$/.test(name);
  const stored = decodeSafetensors(bytes).tensors(isOfEncoder);
  const weights = new Map([...stored].map(([name, tensor]) => [name, toOurLayout(tensor)]));
  const [[firstName, first]] = variables;
  const filter = weights.get(firstName);
  if (filter?.shape[2] === 3 && first.shape[2] !== 3)
    weights.set(firstName, forChannels(filter, first.shape[2]!));
  assertWeightsFit(variables, weights);
  if (JSON.stringify(normalization) !== JSON.stringify(inputNormalization)) {
    const meanName = [...variables.keys()].find((name) => name.endsWith('running_mean'))!;
    renormalizeStem(
      weights.get(firstName)!,
      weights.get(meanName)!,
      normalization,
      inputNormalization,
    );
  }
  return { variables, weights };
}
