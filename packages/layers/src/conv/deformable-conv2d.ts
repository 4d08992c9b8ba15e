import { deformConv2d, pair } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { Conv2d, type ConvOptions } from './conv2d.js';
import { Module } from '../module.js';
import { UNGROUPED_CONV_RULES } from './option-rules.js';
import { validateConstructor } from '../validate.js';

/**
 * Shapes as `Conv2d`. y(p) = Σ weight(t) · x(p + t + offset(p, t)), read bilinearly. The offsets
 * come from a convolution that starts at zero, so it starts as a plain one. Dai et al., 2017.
 */
export class DeformableConv2d extends Module {
  readonly offset: Conv2d;
  readonly conv: Conv2d;

  constructor(inputs: number, outputs: number, options: Omit<ConvOptions, 'groups'> = {}) {
    super();
    validateConstructor(
      'DeformableConv2d',
      arguments.length,
      { inputs, outputs, options },
      UNGROUPED_CONV_RULES,
    );
    const [height, width] = pair(options.size ?? 3);
    this.offset = new Conv2d(inputs, 2 * height * width, { ...options, bias: true, init: 'zeros' });
    this.conv = new Conv2d(inputs, outputs, options);
  }

  forward(x: tf.Tensor): tf.Tensor {
    const { weight, bias, sliding } = this.conv;
    const offsets = this.offset.forward(x);
    return deformConv2d(this.conv.padInput(x), offsets, weight, { ...sliding, bias });
  }
}
