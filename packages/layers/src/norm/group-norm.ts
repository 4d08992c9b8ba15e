import { scaleShift } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { filled } from '../initializers.js';
import { Module } from '../module.js';
import { standardise } from './standardise.js';
import { validateConstructor, validateMultiple } from '../validate.js';

/**
 * [N, H, W, C] → the same. y = (x − mean) / √(variance + 1e-5) · scale + shift, over each image's
 * pixels and a group of its channels, so the batch's size does not matter. Wu and He, 2018.
 */
export class GroupNorm extends Module {
  readonly scale: tf.Variable;
  readonly shift: tf.Variable;

  constructor(
    channels: number,
    readonly groups: number,
  ) {
    super();
    validateConstructor('GroupNorm', arguments.length, { channels, groups });
    validateMultiple('GroupNorm', 'channels', channels, groups, 'groups');
    this.scale = filled([channels], 1);
    this.shift = filled([channels], 0);
  }

  forward(x: tf.Tensor): tf.Tensor {
    const grouped = tf.reshape(x, [x.shape[0], -1, this.groups, this.scale.size / this.groups]);
    return scaleShift(tf.reshape(standardise(grouped, [1, 3]), x.shape), this.scale, this.shift);
  }
}
