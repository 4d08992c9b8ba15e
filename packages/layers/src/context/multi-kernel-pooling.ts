import { maxPool } from '@seg/backend';
import { rules } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import { Module } from '../module.js';
import { join, resizeLike } from '../wiring.js';
import { DynamicKernelFusion } from './dynamic-fusion.js';
import { validateConstructor } from '../validate.js';

const SIZES = [2, 3, 5, 7];

const OPTION_RULES = { fusion: rules.oneOf(['dynamic', 'concat']) };

/**
 * [N, H, W, C] → [N, H, W, outputs]. P_s = resize(conv1×1(maxPool_s(x))), of one channel, for s of
 * 2, 3, 5 and 7. `dynamic`, the default, fuses P_2 + P_3, P_5 + P_7 and x by `DynamicKernelFusion`
 * into C outputs. `concat` joins all to x, giving C + 4, as Gu et al., 2019 do.
 */
export class MultiKernelPooling extends Module {
  readonly reduce: Conv2d[];
  readonly fusion?: DynamicKernelFusion;
  readonly outputs: number;

  constructor(channels: number, options: { fusion?: 'dynamic' | 'concat' } = {}) {
    super();
    validateConstructor(
      'MultiKernelPooling',
      arguments.length,
      { channels, options },
      OPTION_RULES,
    );
    const { fusion = 'dynamic' } = options;
    this.reduce = SIZES.map(() => new Conv2d(channels, 1, { size: 1 }));
    if (fusion === 'dynamic') this.fusion = new DynamicKernelFusion(channels, 3);
    this.outputs = this.fusion ? channels : channels + SIZES.length;
  }

  forward(x: tf.Tensor): tf.Tensor {
    const pools = this.reduce.map((conv, at) =>
      resizeLike(conv.forward(maxPool(x, SIZES[at], { ceil: true })), x),
    );
    if (!this.fusion) return join(...pools, x);
    return this.fusion.forward([tf.add(pools[0], pools[1]), tf.add(pools[2], pools[3]), x]);
  }
}
