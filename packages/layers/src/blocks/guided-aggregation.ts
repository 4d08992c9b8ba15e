import { avgPool } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { resizeLike } from '../wiring.js';
import { validateConstructor } from '../validate.js';

/**
 * Detail [N, 4H, 4W, C] and meaning [N, H, W, C] → [N, 4H, 4W, C]. At each of the two sizes the detail is
 * multiplied by the sigmoid of the meaning; y = conv3×3(fine + resize(coarse)). Yu et al., 2021.
 */
export class GuidedAggregation extends Module {
  readonly fineDetail: Sequential;
  readonly coarseDetail: ConvBlock;
  readonly fineGate: ConvBlock;
  readonly coarseGate: Sequential;
  readonly fuse: ConvBlock;

  constructor(channels: number) {
    super();
    validateConstructor('GuidedAggregation', arguments.length, { channels });
    const linear = (options = {}) =>
      new ConvBlock(channels, channels, { ...options, activation: 'none' });
    const separable = () =>
      new Sequential(
        linear({ groups: channels }),
        new Conv2d(channels, channels, { size: 1, bias: false }),
      );
    this.fineDetail = separable();
    this.coarseDetail = linear({ stride: 2 });
    this.fineGate = linear();
    this.coarseGate = separable();
    this.fuse = new ConvBlock(channels, channels);
  }

  forward(detail: tf.Tensor, meaning: tf.Tensor, mode: Mode): tf.Tensor {
    const fine = tf.mul(
      this.fineDetail.forward(detail, mode),
      tf.sigmoid(resizeLike(this.fineGate.forward(meaning, mode), detail)),
    );
    const coarse = tf.mul(
      avgPool(this.coarseDetail.forward(detail, mode), 3, { stride: 2, padding: 1 }),
      tf.sigmoid(this.coarseGate.forward(meaning, mode)),
    );
    return this.fuse.forward(tf.add(fine, resizeLike(coarse, fine)), mode);
  }
}
