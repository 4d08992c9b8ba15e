import { relu } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { BatchNorm } from '../norm/batch-norm.js';
import type { ConvOptions } from './conv2d.js';
import { SeparableConv2d } from './separable-conv2d.js';
import { NO_BIAS, UNGROUPED_CONV_RULES } from './option-rules.js';
import { validateConstructor } from '../validate.js';

const OPTION_RULES = { ...UNGROUPED_CONV_RULES, bias: NO_BIAS };

/** Shapes as `Conv2d`. y = relu(norm(conv1×1(depthwise(x)))). */
export class SeparableBlock extends Module {
  readonly conv: SeparableConv2d;
  readonly norm: BatchNorm;

  constructor(inputs: number, outputs: number, options: Omit<ConvOptions, 'groups' | 'bias'> = {}) {
    super();
    validateConstructor(
      'SeparableBlock',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    this.conv = new SeparableConv2d(inputs, outputs, { ...options, bias: false });
    this.norm = new BatchNorm(outputs);
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return relu(this.norm.forward(this.conv.forward(x), mode));
  }
}
