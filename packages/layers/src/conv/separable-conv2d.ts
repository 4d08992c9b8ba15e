import type * as tf from '@tensorflow/tfjs-core';
import { Conv2d, type ConvOptions } from './conv2d.js';
import { Module } from '../module.js';
import { UNGROUPED_CONV_RULES } from './option-rules.js';
import { validateConstructor } from '../validate.js';

/** Shapes as `Conv2d`. y = conv1×1(depthwise(x)), with the bias on the 1×1. Chollet, 2017. */
export class SeparableConv2d extends Module {
  readonly depthwise: Conv2d;
  readonly pointwise: Conv2d;

  constructor(inputs: number, outputs: number, options: Omit<ConvOptions, 'groups'> = {}) {
    super();
    validateConstructor(
      'SeparableConv2d',
      arguments.length,
      { inputs, outputs, options },
      UNGROUPED_CONV_RULES,
    );
    const { bias, ...depthwiseOptions } = options;
    this.depthwise = new Conv2d(inputs, inputs, {
      ...depthwiseOptions,
      groups: inputs,
      bias: false,
    });
    this.pointwise = new Conv2d(inputs, outputs, { size: 1, bias });
  }

  forward(x: tf.Tensor): tf.Tensor {
    return this.pointwise.forward(this.depthwise.forward(x));
  }
}
