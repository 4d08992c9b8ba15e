import { resize, type Pair } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { LayerNorm } from '../norm/layer-norm.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { resizeLike } from '../wiring.js';
import { TransformerLayer } from './transformer-layer.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, C] → the same. Transformer layers and a last norm, in which a pixel attends to those at
 * its own place in every 2×2 patch. An odd side is resized to even and back.
 */
export class PatchTransformer extends Module {
  readonly layers: TransformerLayer[];
  readonly norm: LayerNorm;

  constructor(channels: number, depth: number) {
    super();
    validateConstructor('PatchTransformer', arguments.length, { channels, depth });
    this.layers = Array.from({ length: depth }, () => new TransformerLayer(channels));
    this.norm = new LayerNorm(channels);
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const [batch, height, width, channels] = x.shape;
    const [rows, columns] = [height, width].map((side) => Math.ceil(side / 2));
    const even = resize(x, [2 * rows, 2 * columns] as Pair);
    const parted = tf.transpose(
      tf.reshape(even, [batch, rows, 2, columns, 2, channels]),
      [0, 2, 4, 1, 3, 5],
    );
    const unfolded = tf.reshape(parted, [-1, rows, columns, channels]);
    const y = this.norm.forward(
      this.layers.reduce((map, layer) => layer.forward(map, mode), unfolded),
    );
    const folded = tf.transpose(tf.reshape(y, parted.shape), [0, 3, 1, 4, 2, 5]);
    return resizeLike(tf.reshape(folded, even.shape), x);
  }
}
