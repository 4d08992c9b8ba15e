import { dropout } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import type { Mode } from './mode.js';
import { Module } from './module.js';
import { validateConstructor, validateMode } from './validate.js';

/**
 * Any shape → the same. In training, zeroes each value with probability `rate` and divides the
 * rest by 1 − rate. Srivastava et al., 2014.
 */
export class Dropout extends Module {
  constructor(readonly rate: number) {
    super();
    validateConstructor('Dropout', arguments.length, { rate });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    validateMode('Dropout', mode);
    return mode.training && this.rate !== 0 ? dropout(x, this.rate, mode.nextSeed()) : x;
  }
}
