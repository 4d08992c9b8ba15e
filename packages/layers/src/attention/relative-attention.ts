import { adaptiveAvgPool, attention, byPlace, relativeRows, type Pair } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import { normal } from '../initializers.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { BatchNorm } from '../norm/batch-norm.js';
import { mergeHeads, splitHeads } from './heads.js';
import { COUNT, GRID, validateConstructor, validateMultiple } from '../validate.js';

export interface RelativeAttentionOptions {
  /** Of the map that answers, where it is not the one that asks. */
  sourceChannels?: number;
  heads?: number;
  /** Keys are pooled to at most this many cells a side: 8 by default. `Infinity` keeps all. */
  grid?: number;
}

const LONGEST_REACH = 63;

/** `[keys, rows + columns]`: a 1 at each key's row, and at its column. */
function placeCodes([rows, columns]: Pair): tf.Tensor {
  const codes = new Float32Array(rows * columns * (rows + columns));
  for (let key = 0; key < rows * columns; key++) {
    codes[key * (rows + columns) + Math.floor(key / columns)] = 1;
    codes[key * (rows + columns) + rows + (key % columns)] = 1;
  }
  return tf.tensor(codes, [1, rows * columns, rows + columns]);
}

const OPTION_RULES = { sourceChannels: COUNT, heads: COUNT, grid: GRID };

/**
 * [N, H, W, C] → the same. y = softmax((Q Kᵀ + S_H + S_W) / √d) V, where S_H and S_W are each
 * query's product with a learnt row for its distance to the key, down and across. Q comes from x;
 * K and V from x too in `forward`, or from another map of any size in `attend`. Bello et al., 2019.
 */
export class RelativeAttention extends Module {
  readonly rows: tf.Variable;
  readonly columns: tf.Variable;
  readonly norm: BatchNorm;
  readonly sourceNorm: BatchNorm;
  readonly query: Conv2d;
  readonly keyValue: Conv2d;
  readonly out: Conv2d;
  private readonly heads: number;
  private readonly grid: number;

  constructor(channels: number, options: RelativeAttentionOptions = {}) {
    super();
    validateConstructor('RelativeAttention', arguments.length, { channels, options }, OPTION_RULES);
    const { sourceChannels = channels, heads = 4, grid = 8 } = options;
    validateMultiple('RelativeAttention', 'channels', channels, heads, 'heads');
    const depth = channels / heads;
    const table = [2 * Math.min(grid - 1, LONGEST_REACH) + 1, depth];
    this.rows = normal(table, depth ** -0.5);
    this.columns = normal(table, depth ** -0.5);
    this.norm = new BatchNorm(channels);
    this.sourceNorm = new BatchNorm(sourceChannels);
    this.query = new Conv2d(channels, channels, { size: 1, bias: false });
    this.keyValue = new Conv2d(sourceChannels, 2 * channels, { size: 1, bias: false });
    this.out = new Conv2d(channels, channels, { size: 1 });
    [this.heads, this.grid] = [heads, grid];
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return this.attend(x, x, mode);
  }

  attend(x: tf.Tensor, source: tf.Tensor, mode: Mode): tf.Tensor {
    const cells = source.shape.slice(1, 3).map((side) => Math.min(side, this.grid)) as Pair;
    const pooled = adaptiveAvgPool(this.sourceNorm.forward(source, mode), cells);
    const [key, value] = tf
      .split(this.keyValue.forward(pooled), 2, 3)
      .map((part) => splitHeads(part, this.heads));
    const query = splitHeads(this.query.forward(this.norm.forward(x, mode)), this.heads);
    // The position terms ride as extra channels, so no array of queries × keys is made for them.
    const queries = tf.concat([query, ...this.positionTerms(query, x.shape, cells)], 2);
    const keys = tf.concat([key, tf.tile(placeCodes(cells), [key.shape[0], 1, 1])], 2);
    const answers = attention(queries, keys, value, { scale: query.shape[2]! ** -0.5 });
    return this.out.forward(mergeHeads(answers, x.shape));
  }

  /** For each query, its term for each row of keys, and for each column. */
  private positionTerms(query: tf.Tensor, [, height, width]: number[], cells: Pair): tf.Tensor[] {
    const [batch, , depth] = query.shape;
    const byRow = tf.transpose(tf.reshape(query, [batch, height, width, depth]), [1, 0, 2, 3]);
    const down = tf.matMul(
      tf.reshape(byRow, [height, -1, depth]),
      relativeRows(this.rows, height, cells[0]),
      false,
      true,
    );
    const across = byPlace(
      tf.reshape(query, [-1, width, depth]),
      relativeRows(this.columns, width, cells[1]),
      true,
    );
    return [tf.reshape(down, [height, batch, -1]), across].map((terms) =>
      tf.reshape(tf.transpose(terms, [1, 0, 2]), [batch, height * width, -1]),
    );
  }
}
