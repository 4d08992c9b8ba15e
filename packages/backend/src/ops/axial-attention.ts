import { rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { getChunkSize } from './chunk-size.js';
import { byPlace, relativeRows, swapLeading } from './positions.js';
import { runs } from './runs.js';
import { validateTensors } from './validation.js';

/** Lines go in pieces of this many weights, which a processor's cache holds. */
const MOST_WEIGHTS = 2_000_000;

/** Lines are [B, length, width], and tables [2 · reach + 1, the width of what they are for]. */
export type AxialInputs = Record<
  'query' | 'key' | 'value' | 'forQuery' | 'forKey' | 'forValue',
  tf.Tensor
>;

export const AxialAttention = defineOp<AxialInputs, object>({
  name: 'SegAxialAttention',
  shapes: ({ value }) => [value.shape],
  flops: ({
    query: {
      shape: [batch, length, depth],
    },
    value,
  }) => 2 * batch * length ** 2 * (3 * depth + 2 * value.shape[2]),
  portable({ query, key, value, forQuery, forKey, forValue }) {
    const [lines, length] = query.shape;
    const rows = (table: tf.Tensor) => relativeRows(table, length, length);
    const [byQuery, byKey, byValue] = [rows(forQuery), swapLeading(rows(forKey)), rows(forValue)];
    const sizes = runs(lines, getChunkSize(MOST_WEIGHTS) / length ** 2).map(([, size]) => size);
    const [queries, keys, values] = [query, key, value].map((x) =>
      sizes.length > 1 ? tf.split(x, sizes) : [x],
    );
    const answers = sizes.map((_, at) => {
      const logits = tf.addN([
        tf.matMul(queries[at], keys[at], false, true),
        swapLeading(byPlace(queries[at], byQuery, true)),
        tf.transpose(byPlace(keys[at], byKey, true), [1, 2, 0]),
      ]);
      const weights = tf.softmax(logits);
      return tf.add(tf.matMul(weights, values[at]), swapLeading(byPlace(weights, byValue)));
    });
    return tf.concat(answers);
  },
  gradient: 'of the portable form',
});

/** y_i = Σ_j softmax(q_i·k_j + q_i·r^q + k_j·r^k)(v_j + r^v), with the tables' rows r for j − i. */
export function axialAttention(inputs: AxialInputs): tf.Tensor {
  validateArgument('axialAttention', 'inputs', inputs, rules.object);
  const { query, key, value, forQuery, forKey, forValue } = inputs;
  validateTensors('axialAttention', { query, key, value, forQuery, forKey, forValue });
  return AxialAttention.run(inputs, {})[0];
}
