import { relu } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { BatchNorm } from '../norm/batch-norm.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, inputs] → logits [N, H, W, outputs]. y = conv1×1(relu(norm(x))): the head to follow a
 * `ResidualBlock`, whose output is not yet activated.
 */
export class ActivatedHead extends Module {
  readonly norm: BatchNorm;
  readonly conv: Conv2d;

  constructor(inputs: number, outputs: number) {
    super();
    validateConstructor('ActivatedHead', arguments.length, { inputs, outputs });
    this.norm = new BatchNorm(inputs);
    this.conv = new Conv2d(inputs, outputs, { size: 1 });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return this.conv.forward(relu(this.norm.forward(x, mode)));
  }
}
