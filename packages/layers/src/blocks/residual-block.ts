import { relu } from '@seg/backend';
import { rules } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { BatchNorm } from '../norm/batch-norm.js';
import { Conv2d } from '../conv/conv2d.js';
import { DeformableConv2d } from '../conv/deformable-conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

export interface ResidualOptions {
  /** The block takes the image itself, so it starts with no norm and no ReLU. */
  first?: boolean;
  /** The second convolution is deformable. */
  deformable?: boolean;
}

const OPTION_RULES = { first: rules.boolean, deformable: rules.boolean };

/**
 * [N, H, W, inputs] → [N, H, W, outputs]. y = conv(relu(norm(conv(relu(norm(x)))))) + x, with x
 * through a 1×1 convolution where the channels differ. He et al., 2016, "Identity Mappings".
 */
export class ResidualBlock extends Module {
  readonly norm1?: BatchNorm;
  readonly conv1: Conv2d;
  readonly norm2: BatchNorm;
  readonly conv2: Conv2d | DeformableConv2d;
  readonly shortcut?: Conv2d;

  constructor(inputs: number, outputs: number, options: ResidualOptions = {}) {
    super();
    validateConstructor(
      'ResidualBlock',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { first, deformable } = options;
    if (!first) this.norm1 = new BatchNorm(inputs);
    this.conv1 = new Conv2d(inputs, outputs, { bias: false });
    this.norm2 = new BatchNorm(outputs);
    this.conv2 = new (deformable ? DeformableConv2d : Conv2d)(outputs, outputs, { bias: false });
    if (inputs !== outputs) this.shortcut = new Conv2d(inputs, outputs, { size: 1, bias: false });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const hidden = this.conv1.forward(this.norm1 ? relu(this.norm1.forward(x, mode)) : x);
    const change = this.conv2.forward(relu(this.norm2.forward(hidden, mode)));
    return tf.add(change, this.shortcut?.forward(x) ?? x);
  }
}
