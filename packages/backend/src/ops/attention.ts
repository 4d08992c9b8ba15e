import { rules, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { getChunkSize } from './chunk-size.js';
import { validateTensors } from './validation.js';

/** The most attention weights that are held at a time: 32 MB. */
const MOST_WEIGHTS = 2 ** 23;

type Inputs = { query: tf.Tensor; key: tf.Tensor; value: tf.Tensor };

/** How many queries go in each chunk. */
type Attrs = { chunk: number };

/** Runs `work` on the queries chunk by chunk, freeing each chunk's weights before the next. */
function inChunks(
  query: tf.Tensor,
  { chunk }: Attrs,
  work: (cut: (x: tf.Tensor) => tf.Tensor, queries: tf.Tensor) => tf.Tensor[],
  after?: tf.Tensor,
) {
  const count = query.shape[1]!;
  if (count <= chunk) return [work((x) => x, query)];
  const results: tf.Tensor[][] = [];
  for (let start = 0; start < count; start += chunk) {
    const cut = (x: tf.Tensor) => tf.slice(x, [0, start], [-1, Math.min(chunk, count - start)]);
    // Adding a zero of earlier results stops a graph from starting all its chunks at once.
    const zeros = (results.at(-1) ?? (after ? [after] : [])).map((x) =>
      tf.mul(tf.slice(x, [0, 0, 0], [1, 1, 1]), 0),
    );
    results.push(
      tf.tidy(() =>
        work(
          cut,
          zeros.reduce((sum, zero) => tf.add(sum, zero), cut(query)),
        ),
      ),
    );
  }
  return results;
}

const weightsOf = (query: tf.Tensor, key: tf.Tensor) =>
  tf.softmax(tf.matMul(query, key, false, true));

/** Gives the gradients of query, key and value. It computes the weights again instead of keeping them. */
export const AttentionGradient = defineOp<Inputs & { dy: tf.Tensor; y: tf.Tensor }, Attrs>({
  name: 'SegAttentionGradient',
  shapes: ({ query, key, value }) => [query.shape, key.shape, value.shape],
  portable({ query, key, value, dy, y }, attrs) {
    // Σ weights · dWeights over the keys, without touching either.
    const expected = tf.sum(tf.mul(dy, y), 2, true);
    const parts = inChunks(
      query,
      attrs,
      (cut, queries) => {
        const [weights, dOut] = [weightsOf(queries, key), cut(dy)];
        const dLogits = tf.mul(tf.sub(tf.matMul(dOut, value, false, true), cut(expected)), weights);
        return [
          tf.matMul(dLogits, key),
          tf.matMul(dLogits, queries, true),
          tf.matMul(weights, dOut, true),
        ];
      },
      dy,
    );
    const [dQuery, dKey, dValue] = [0, 1, 2].map((at) => parts.map((part) => part[at]));
    return [tf.concat(dQuery, 1), tf.addN(dKey), tf.addN(dValue)];
  },
});

export const Attention = defineOp<Inputs, Attrs>({
  name: 'SegAttention',
  shapes({ query, key, value }) {
    const [[batch, queries, depth], [, keys, width]] = [query.shape, value.shape];
    if (
      query.shape.length !== 3 ||
      value.shape[0] !== batch ||
      !tf.util.arraysEqual(key.shape, [batch, keys, depth])
    ) {
      const given = [query, key, value].map(({ shape }) => `[${shape.join(', ')}]`).join(', ');
      throw new Error(
        `attention expects [B, queries, d], [B, keys, d] and [B, keys, v], got ${given}.`,
      );
    }
    return [[batch, queries, width]];
  },
  flops: ({
    query: { shape },
    value: {
      shape: [, keys, width],
    },
  }) => 2 * shape[0] * shape[1] * keys * (shape[2] + width),
  portable: ({ query, key, value }, attrs) =>
    tf.concat(
      inChunks(query, attrs, (_, queries) => [tf.matMul(weightsOf(queries, key), value)]).flat(),
      1,
    ),
  gradient: {
    inputs: ['query', 'key', 'value'],
    outputs: [0],
    of(dy, { outputs: [y], ...inputs }, attrs) {
      const [dQuery, dKey, dValue] = AttentionGradient.run({ ...inputs, dy, y }, attrs);
      return { query: () => dQuery, key: () => dKey, value: () => dValue };
    },
  },
});

export interface AttentionOptions {
  /** What the logits are multiplied by: 1/√d by default. */
  scale?: number;
  /** How many queries are taken at a time. By default, as many as have 32 MB of weights, or more on a large GPU. */
  chunk?: number;
}

/**
 * softmax(scale · query keyᵀ) value, for [B, queries, d], [B, keys, d] and [B, keys, v]. Its memory
 * does not grow with queries × keys.
 */
export function attention(
  query: tf.Tensor,
  key: tf.Tensor,
  value: tf.Tensor,
  options: AttentionOptions = {},
): tf.Tensor {
  validateTensors('attention', { query, key, value });
  validateOptions('attention', options, {
    scale: rules.number(),
    chunk: rules.integer({ min: 1 }),
  });
  const [batch, keys, depth] = key.shape;
  const { scale = depth ** -0.5, chunk = Math.ceil(getChunkSize(MOST_WEIGHTS) / (batch * keys)) } =
    options;
  return tf.tidy(() => Attention.run({ query, key: tf.mul(key, scale), value }, { chunk })[0]);
}
