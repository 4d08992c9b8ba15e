import { relu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, C] → the same. y = x · sigmoid(conv1×1(relu(conv3×1(row means) + conv1×3(column
 * means)))), which ties together pixels along long, thin shapes. Hou et al., 2020.
 */
export class StripPooling extends Module {
  readonly rows: ConvBlock;
  readonly columns: ConvBlock;
  readonly gate: Conv2d;

  constructor(channels: number) {
    super();
    validateConstructor('StripPooling', arguments.length, { channels });
    this.rows = new ConvBlock(channels, channels, { size: [3, 1], activation: 'none' });
    this.columns = new ConvBlock(channels, channels, { size: [1, 3], activation: 'none' });
    this.gate = new Conv2d(channels, channels, { size: 1 });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const rows = this.rows.forward(tf.mean(x, 2, true), mode);
    const columns = this.columns.forward(tf.mean(x, 1, true), mode);
    return tf.mul(x, tf.sigmoid(this.gate.forward(relu(tf.add(rows, columns)))));
  }
}
