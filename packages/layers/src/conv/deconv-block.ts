import { relu } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { BatchNorm } from '../norm/batch-norm.js';
import { ConvBlock } from './conv-block.js';
import { ConvTranspose2d } from './conv-transpose2d.js';
import { validateConstructor } from '../validate.js';

/** [N, H, W, inputs] → [N, 2H, 2W, outputs]. y = relu(norm(transposed2×2(block1×1(x)))). */
export class DeconvBlock extends Module {
  readonly narrow: ConvBlock;
  readonly raise: ConvTranspose2d;
  readonly norm: BatchNorm;

  constructor(inputs: number, outputs: number) {
    super();
    validateConstructor('DeconvBlock', arguments.length, { inputs, outputs });
    this.narrow = new ConvBlock(inputs, outputs, { size: 1 });
    this.raise = new ConvTranspose2d(outputs, outputs, { bias: false });
    this.norm = new BatchNorm(outputs);
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return relu(this.norm.forward(this.raise.forward(this.narrow.forward(x, mode)), mode));
  }
}
