import { batchNorm } from '@seg/backend';
import { validateArgument } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import { filled } from '../initializers.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { FEATURE_MAP, validateConstructor, validateMode } from '../validate.js';

/**
 * [N, H, W, C] → the same. y = (x − mean) / √(variance + 1e-5) · scale + shift, with the batch's
 * statistics in training and running ones (momentum 0.1) in inference. A frozen one
 * always uses the running ones. Ioffe and Szegedy, 2015.
 */
export class BatchNorm extends Module {
  readonly scale: tf.Variable;
  readonly shift: tf.Variable;
  readonly mean: tf.Variable;
  readonly variance: tf.Variable;

  constructor(channels: number) {
    super();
    validateConstructor('BatchNorm', arguments.length, { channels });
    this.scale = filled([channels], 1);
    this.shift = filled([channels], 0);
    this.mean = filled([channels], 0, { trainable: false });
    this.variance = filled([channels], 1, { trainable: false });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    validateArgument('BatchNorm', 'input', x, FEATURE_MAP);
    validateMode('BatchNorm', mode);
    return batchNorm(x, this, { training: mode.training && this.scale.trainable });
  }
}
