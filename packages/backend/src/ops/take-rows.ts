import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { validateTensors } from './validation.js';
import { withoutGradient } from './without-gradient.js';

/** Adds each row of `values` to the row that its index names, in `rows` rows of zeros. */
export const AddRows = defineOp<{ values: tf.Tensor; indices: tf.Tensor }, { rows: number }>({
  name: 'SegAddRows',
  shapes: ({ values }, { rows }) => [[rows, values.shape[1]]],
  portable: ({ values, indices }, { rows }) =>
    tf.scatterND(tf.reshape(indices, [-1, 1]), values, [rows, values.shape[1]!]),
});

/** The stock gradient of gather needs a kernel that wasm lacks. */
export const TakeRows = defineOp<
  { table: tf.Tensor; indices: tf.Tensor },
  { rows: number },
  'indices'
>({
  name: 'SegTakeRows',
  shapes: ({ table, indices }) => [[indices.shape[0], table.shape[1]]],
  portable: ({ table, indices }) => tf.gather(table, indices),
  gradient: {
    inputs: ['indices'],
    of: (values, { indices }, attrs) => ({
      table: () => AddRows.run({ values, indices }, attrs)[0],
      indices: () => tf.zeros(indices.shape),
    }),
  },
});

/** Looks up rows of [rows, width] by int32 indices of any shape, giving [...that shape, width]. */
export function takeRows(table: tf.Tensor, indices: tf.Tensor): tf.Tensor {
  validateTensors('takeRows', { table, indices });
  if (table.rank !== 2 || indices.dtype !== 'int32') {
    throw new Error(
      `takeRows expects [rows, width] and int32, got [${table.shape.join(', ')}] and ${indices.dtype}.`,
    );
  }
  return tf.tidy(() => {
    const flat = withoutGradient(() => tf.reshape(indices, [-1]));
    const [rows] = TakeRows.run({ table, indices: flat }, { rows: table.shape[0] });
    return tf.reshape(rows, [...indices.shape, table.shape[1]!]);
  });
}
