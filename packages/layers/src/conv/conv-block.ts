import type * as tf from '@tensorflow/tfjs-core';
import { activate, type Activation } from '../activation.js';
import { BatchNorm } from '../norm/batch-norm.js';
import { Conv2d, type ConvOptions } from './conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { ACTIVATION, CONV_RULES, NO_BIAS } from './option-rules.js';
import { validateConstructor } from '../validate.js';

export interface ConvBlockOptions extends Omit<ConvOptions, 'bias'> {
  /** `relu` by default. */
  activation?: Activation;
}

const OPTION_RULES = { ...CONV_RULES, bias: NO_BIAS, activation: ACTIVATION };

/** Shapes as `Conv2d`. y = activation(norm(conv(x))). */
export class ConvBlock extends Module {
  readonly conv: Conv2d;
  readonly norm: BatchNorm;
  private readonly activation: Activation;

  constructor(inputs: number, outputs: number, options: ConvBlockOptions = {}) {
    super();
    validateConstructor('ConvBlock', arguments.length, { inputs, outputs, options }, OPTION_RULES);
    const { activation = 'relu', ...convOptions } = options;
    this.conv = new Conv2d(inputs, outputs, { ...convOptions, bias: false });
    this.norm = new BatchNorm(outputs);
    this.activation = activation;
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return activate(this.norm.forward(this.conv.forward(x), mode), this.activation);
  }
}
