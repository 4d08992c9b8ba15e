import { relu } from '@seg/backend';
import { rules } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { BatchNorm } from '../norm/batch-norm.js';
import { ConvTranspose2d } from './conv-transpose2d.js';
import { validateConstructor } from '../validate.js';

const OPTION_RULES = { size: rules.size() };

/** [N, H, W, inputs] → [N, 2H, 2W, outputs]. y = relu(norm(transposed(x))), by a filter of 3×3 or `size`. */
export class TransposedBlock extends Module {
  readonly conv: ConvTranspose2d;
  readonly norm: BatchNorm;

  constructor(inputs: number, outputs: number, options: { size?: number } = {}) {
    super();
    validateConstructor(
      'TransposedBlock',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { size = 3 } = options;
    this.conv = new ConvTranspose2d(inputs, outputs, { size, padding: 'same', bias: false });
    this.norm = new BatchNorm(outputs);
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return relu(this.norm.forward(this.conv.forward(x), mode));
  }
}
