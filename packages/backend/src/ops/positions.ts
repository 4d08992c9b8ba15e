import * as tf from '@tensorflow/tfjs-core';
import { takeRows } from './take-rows.js';

/**
 * `[queries, keys, width]`: the row of a [2 · reach + 1, width] table for each distance from a query
 * to a key. Keys may be a coarser grid. Distances past the reach share the table's end.
 */
export function relativeRows(table: tf.Tensor, queries: number, keys: number): tf.Tensor {
  const reach = (table.shape[0] - 1) / 2;
  const rows = new Int32Array(queries * keys).map((_, at) => {
    const cell = Math.floor((Math.floor(at / keys) * keys) / queries);
    return Math.min(Math.max((at % keys) - cell, -reach), reach) + reach;
  });
  return takeRows(table, tf.tensor(rows, [queries, keys], 'int32'));
}

/**
 * Multiplies x of [B, n, a] by a matrix of its own at each of the n places: by [n, a, b], or with
 * `transposed` by [n, b, a]. Gives [n, B, b].
 */
export const byPlace = (x: tf.Tensor, matrices: tf.Tensor, transposed = false): tf.Tensor =>
  tf.matMul(swapLeading(x), matrices, false, transposed);

export const swapLeading = (x: tf.Tensor): tf.Tensor => tf.transpose(x, [1, 0, 2]);
