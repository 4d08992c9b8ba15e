import * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/** [N, H, W, C] → the same. y = x + near(x) + far(near(x)), with 3×3s dilated by 2 and by 3. */
export class DualDilated extends Module {
  readonly near: ConvBlock;
  readonly far: ConvBlock;

  constructor(channels: number) {
    super();
    validateConstructor('DualDilated', arguments.length, { channels });
    this.near = new ConvBlock(channels, channels, { dilation: 2 });
    this.far = new ConvBlock(channels, channels, { dilation: 3 });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const near = this.near.forward(x, mode);
    return tf.addN([x, near, this.far.forward(near, mode)]);
  }
}
