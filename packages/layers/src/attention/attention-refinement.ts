import { globalMean } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, inputs] → [N, H, W, outputs]. y = f · sigmoid(conv1×1(mean(f))), with f = block(x). There
 * is no norm after the mean, so a batch of one trains. Yu et al., 2018.
 */
export class AttentionRefinement extends Module {
  readonly conv: ConvBlock;
  readonly gate: Conv2d;

  constructor(inputs: number, outputs: number) {
    super();
    validateConstructor('AttentionRefinement', arguments.length, { inputs, outputs });
    this.conv = new ConvBlock(inputs, outputs);
    this.gate = new Conv2d(outputs, outputs, { size: 1 });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const features = this.conv.forward(x, mode);
    return tf.mul(features, tf.sigmoid(this.gate.forward(globalMean(features))));
  }
}
