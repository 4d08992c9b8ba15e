import { axialAttention } from '@seg/backend';
import { rules } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { BatchNorm } from '../norm/batch-norm.js';
import { Conv2d } from '../conv/conv2d.js';
import { normal } from '../initializers.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { COUNT, validateConstructor, validateMultiple } from '../validate.js';

export interface AxialOptions {
  heads?: number;
  /** Distances past this share one position row: 63 by default. */
  reach?: number;
  /** Gives the answers alone: with no 1×1 after them, and without x. */
  bare?: boolean;
}

const SWAP_MIDDLE = [0, 2, 1, 3];

const OPTION_RULES = { heads: COUNT, reach: rules.integer({ min: 0 }), bare: rules.boolean };

/**
 * [N, H, W, C] → the same. Along each column or row, y_i = x_i + Σ_j softmax((q_i·k_j + q_i·r^q +
 * k_j·r^k) / √d)(v_j + r^v), with learnt rows r for the distance j − i. Wang et al., 2020.
 */
export class AxialAttention extends Module {
  readonly table: tf.Variable;
  readonly norm: BatchNorm;
  readonly project: Conv2d;
  readonly out?: Conv2d;
  private readonly heads: number;
  /** The widths of query, key and value in one head. */
  private readonly parts: number[];

  constructor(
    channels: number,
    readonly axis: 'height' | 'width',
    options: AxialOptions = {},
  ) {
    super();
    validateConstructor(
      'AxialAttention',
      arguments.length,
      { channels, axis, options },
      OPTION_RULES,
    );
    const { heads = 4, reach = 63, bare } = options;
    validateMultiple('AxialAttention', 'channels', channels, 2 * heads, '2 × heads');
    const depth = channels / heads;
    this.table = normal([2 * reach + 1, 2 * depth], depth ** -0.5);
    this.norm = new BatchNorm(channels);
    this.project = new Conv2d(channels, 2 * channels, { size: 1, bias: false });
    if (!bare) this.out = new Conv2d(channels, channels, { size: 1 });
    [this.heads, this.parts] = [heads, [depth / 2, depth / 2, depth]];
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const [batch, height, width] = x.shape;
    const projected = this.project.forward(this.norm.forward(x, mode));
    // The axis that is attended along, with all that comes before it and after it.
    const around =
      this.axis === 'height'
        ? [batch, height, width * this.heads]
        : [batch * height, width, this.heads];
    const lines = tf.transpose(tf.reshape(projected, [...around, -1]), SWAP_MIDDLE);
    const answers = this.attend(tf.reshape(lines, [-1, ...lines.shape.slice(2)]));
    const merged = tf.transpose(tf.reshape(answers, lines.shape.with(3, -1)), SWAP_MIDDLE);
    const y = tf.reshape(merged, x.shape);
    return this.out ? tf.add(x, this.out.forward(y)) : y;
  }

  private attend(lines: tf.Tensor): tf.Tensor {
    const scale = this.parts[0] ** -0.5;
    const [query, key, value] = tf.split(lines, this.parts, 2);
    const [forQuery, forKey, forValue] = tf.split(this.table, this.parts, 1);
    return axialAttention({
      query: tf.mul(query, scale),
      key,
      value,
      forQuery,
      forKey: tf.mul(forKey, scale),
      forValue,
    });
  }
}

/** Attention down the columns and then along the rows, so that each pixel can reach every other. */
export function axialPair(channels: number, options: AxialOptions = {}): Sequential {
  validateConstructor('axialPair', arguments.length, { channels, options }, OPTION_RULES);
  return new Sequential(
    new AxialAttention(channels, 'height', options),
    new AxialAttention(channels, 'width', options),
  );
}
