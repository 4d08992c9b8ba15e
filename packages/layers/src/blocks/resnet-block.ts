import { relu } from '@seg/backend';
import { rules } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { ConvBlock, type ConvBlockOptions } from '../conv/conv-block.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { validateConstructor, validateMultiple } from '../validate.js';

export interface ResNetBlockOptions {
  stride?: number;
  /** Of the 3×3s. */
  dilation?: number;
  /** A narrow 1×1, 3×3 and 1×1 in place of two 3×3s. */
  bottleneck?: boolean;
  /** How many times narrower a bottleneck is: 4 by default. */
  expansion?: number;
}

const OPTION_RULES = {
  stride: rules.size(),
  dilation: rules.size(),
  bottleneck: rules.boolean,
  expansion: rules.number({ above: 0 }),
};

/**
 * [N, H, W, inputs] → [N, ⌈H / stride⌉, ⌈W / stride⌉, outputs]. y = relu(body(x) + x), with x
 * through a 1×1 convolution where the shape changes. He et al., 2016, "Deep Residual Learning".
 */
export class ResNetBlock extends Module {
  readonly body: Sequential;
  readonly shortcut?: ConvBlock;

  constructor(inputs: number, outputs: number, options: ResNetBlockOptions = {}) {
    super();
    validateConstructor(
      'ResNetBlock',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { stride = 1, dilation, bottleneck, expansion = 4 } = options;
    if (bottleneck) validateMultiple('ResNetBlock', 'outputs', outputs, expansion, 'expansion');
    const conv = (from: number, to: number, options: ConvBlockOptions) =>
      new ConvBlock(from, to, { ...options, init: 'he' });
    const linear = { activation: 'none' } as const;
    const narrow = outputs / expansion;
    this.body = bottleneck
      ? new Sequential(
          conv(inputs, narrow, { size: 1 }),
          conv(narrow, narrow, { stride, dilation }),
          conv(narrow, outputs, { size: 1, ...linear }),
        )
      : new Sequential(
          conv(inputs, outputs, { stride, dilation }),
          conv(outputs, outputs, { dilation, ...linear }),
        );
    if (stride !== 1 || inputs !== outputs)
      this.shortcut = conv(inputs, outputs, { size: 1, stride, ...linear });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return relu(tf.add(this.body.forward(x, mode), this.shortcut?.forward(x, mode) ?? x));
  }
}
