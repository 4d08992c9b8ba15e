import { scaleShift } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { filled } from '../initializers.js';
import { Module } from '../module.js';
import { standardise } from './standardise.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, C] → the same. y = (x − mean) / √(variance + 1e-5) · scale + shift, over the channels
 * of each pixel. Ba et al., 2016.
 */
export class LayerNorm extends Module {
  readonly scale: tf.Variable;
  readonly shift: tf.Variable;

  constructor(channels: number) {
    super();
    validateConstructor('LayerNorm', arguments.length, { channels });
    this.scale = filled([channels], 1);
    this.shift = filled([channels], 0);
  }

  forward(x: tf.Tensor): tf.Tensor {
    return scaleShift(standardise(x, [3]), this.scale, this.shift);
  }
}
