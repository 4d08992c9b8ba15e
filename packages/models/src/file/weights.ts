import { createRule, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { WEIGHTS } from './file-rules.js';
import type { Weights } from './safetensors.js';

const VARIABLES = createRule(
  'a Map of variables by name, as from network.variables()',
  (value) =>
    value instanceof Map && [...value.values()].every((each) => each instanceof tf.Variable),
);

export async function readWeights(
  variables: Map<string, tf.Variable>,
): Promise<Map<string, Weights>> {
  validateArgument('readWeights', 'variables', variables, VARIABLES);
  const entries = [...variables].map(async ([name, variable]) => {
    return [name, { shape: variable.shape, values: await variable.data<'float32'>() }] as const;
  });
  return new Map(await Promise.all(entries));
}

/** Throws if any variable's weights are missing, left over or of another shape. */
export function assertWeightsFit(
  variables: Map<string, tf.Variable>,
  weights: Map<string, Weights>,
): void {
  const describe = (found?: { shape: number[] }) =>
    found ? `[${found.shape.join(', ')}]` : 'absent';
  for (const name of new Set([...variables.keys(), ...weights.keys()])) {
    const [wanted, stored] = [variables.get(name), weights.get(name)].map(describe);
    if (wanted !== stored) {
      throw new Error(`Its weights do not fit: "${name}" should be ${wanted}, and is ${stored}.`);
    }
  }
}

/** Assigns every variable its weights, or none if any does not fit. */
export function assignWeights(
  variables: Map<string, tf.Variable>,
  weights: Map<string, Weights>,
): void {
  validateArgument('assignWeights', 'variables', variables, VARIABLES);
  validateArgument('assignWeights', 'weights', weights, WEIGHTS);
  assertWeightsFit(variables, weights);
  for (const [name, { shape, values }] of weights) {
    tf.tidy(() => variables.get(name)!.assign(tf.tensor(values, shape)));
  }
}
