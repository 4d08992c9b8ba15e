import { avgPool, globalMean, relu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { BatchNorm } from '../norm/batch-norm.js';
import { Sequential } from '../sequential.js';
import { join, resizeLike } from '../wiring.js';
import { COUNT, validateConstructor } from '../validate.js';

const STRIDES = [2, 4, 8];

const OPTION_RULES = { width: COUNT };

/**
 * [N, H, W, inputs] → [N, H, W, outputs]. y_0 = conv1×1(x) and y_i = conv3×3(resize(conv1×1(pool_i(x))) +
 * y_i−1), for average pools at strides 2, 4 and 8 and of the whole map; y = conv1×1([y_i]) + conv1×1(x).
 * One norm comes ahead of all the pools, so a batch of one trains. Hong et al., 2021.
 */
export class AggregatedPooling extends Module {
  readonly norm: BatchNorm;
  readonly scales: Conv2d[];
  readonly blends: Sequential[];
  readonly compress: Sequential;
  readonly shortcut: Conv2d;

  constructor(inputs: number, outputs: number, options: { width?: number } = {}) {
    super();
    validateConstructor(
      'AggregatedPooling',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { width = 128 } = options;
    const conv = (from: number, to: number, size: number) =>
      new Conv2d(from, to, { size, bias: false });
    const activated = (from: number, to: number, size: number) =>
      new Sequential(new BatchNorm(from), { forward: relu }, conv(from, to, size));
    this.norm = new BatchNorm(inputs);
    this.scales = Array.from({ length: STRIDES.length + 2 }, () => conv(inputs, width, 1));
    this.blends = this.scales.slice(1).map(() => activated(width, width, 3));
    this.compress = activated(this.scales.length * width, outputs, 1);
    this.shortcut = conv(inputs, outputs, 1);
  }

  forward(given: tf.Tensor, mode: Mode): tf.Tensor {
    const x = relu(this.norm.forward(given, mode));
    const pools = STRIDES.map((stride) => avgPool(x, 2 * stride + 1, { stride, padding: stride }));
    const maps = [this.scales[0].forward(x)];
    [...pools, globalMean(x)].forEach((pooled, at) => {
      const coarse = resizeLike(this.scales[at + 1].forward(pooled), x);
      maps.push(this.blends[at].forward(tf.add(coarse, maps[at]), mode));
    });
    return tf.add(this.compress.forward(join(...maps), mode), this.shortcut.forward(x));
  }
}
