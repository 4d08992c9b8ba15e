import { rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import type { Activation } from '../activation.js';
import { ConvBlock } from '../conv/conv-block.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { ACTIVATION } from '../conv/option-rules.js';
import { COUNT, validateConstructor } from '../validate.js';

export interface InvertedResidualOptions {
  stride?: number;
  dilation?: number;
  /** How many times wider the middle is: 4 by default. At 1 there is no first convolution. */
  expansion?: number;
  /** `silu` by default, as in MobileViT; MobileNetV2 has `relu6`. */
  activation?: Activation;
}

const OPTION_RULES = {
  stride: COUNT,
  dilation: rules.size(),
  expansion: rules.number({ above: 0 }),
  activation: ACTIVATION,
};

/**
 * [N, H, W, inputs] → [N, ⌈H / stride⌉, ⌈W / stride⌉, outputs]. y = project(depthwise(expand(x))),
 * plus x where the shape is kept. The projection is not activated. Sandler et al., 2018.
 */
export class InvertedResidual extends Module {
  readonly expand?: ConvBlock;
  readonly depthwise: ConvBlock;
  readonly project: ConvBlock;
  private readonly keepsShape: boolean;

  constructor(inputs: number, outputs: number, options: InvertedResidualOptions = {}) {
    super();
    validateConstructor(
      'InvertedResidual',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { stride = 1, dilation, expansion = 4, activation = 'silu' } = options;
    const hidden = inputs * expansion;
    validateArgument('InvertedResidual', 'inputs × expansion', hidden, COUNT);
    if (expansion !== 1) this.expand = new ConvBlock(inputs, hidden, { size: 1, activation });
    this.depthwise = new ConvBlock(hidden, hidden, {
      stride,
      dilation,
      groups: hidden,
      activation,
    });
    this.project = new ConvBlock(hidden, outputs, { size: 1, activation: 'none' });
    this.keepsShape = stride === 1 && inputs === outputs;
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const hidden = this.depthwise.forward(this.expand?.forward(x, mode) ?? x, mode);
    const y = this.project.forward(hidden, mode);
    return this.keepsShape ? tf.add(x, y) : y;
  }
}
