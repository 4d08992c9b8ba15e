import { silu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import type { Layer, Mode } from '../mode.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/** [N, H, W, C] → the same. y = x + conv1×1(silu(conv1×1(norm(x)))), twice as wide in the middle. */
export class FeedForward extends Module {
  readonly norm: Layer;
  readonly widen: Conv2d;
  readonly narrow: Conv2d;

  constructor(channels: number, norm: Layer) {
    super();
    validateConstructor('FeedForward', arguments.length, { channels, norm });
    this.norm = norm;
    this.widen = new Conv2d(channels, 2 * channels, { size: 1 });
    this.narrow = new Conv2d(2 * channels, channels, { size: 1 });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return tf.add(x, this.narrow.forward(silu(this.widen.forward(this.norm.forward(x, mode)))));
  }
}
