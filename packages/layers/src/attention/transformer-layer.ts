import { attention } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import { LayerNorm } from '../norm/layer-norm.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { FeedForward } from './feed-forward.js';
import { mergeHeads, splitHeads } from './heads.js';
import { COUNT, validateConstructor, validateMultiple } from '../validate.js';

const OPTION_RULES = { heads: COUNT };

/**
 * [N, H, W, C] → the same. a = x + softmax(Q Kᵀ / √d) V of norm(x), over all pixels and with no
 * position terms; then `FeedForward`. Vaswani et al., 2017, with the norms first.
 */
export class TransformerLayer extends Module {
  readonly norm: LayerNorm;
  readonly project: Conv2d;
  readonly out: Conv2d;
  readonly mix: FeedForward;
  private readonly heads: number;

  constructor(channels: number, options: { heads?: number } = {}) {
    super();
    validateConstructor('TransformerLayer', arguments.length, { channels, options }, OPTION_RULES);
    const { heads = 4 } = options;
    validateMultiple('TransformerLayer', 'channels', channels, heads, 'heads');
    this.norm = new LayerNorm(channels);
    this.project = new Conv2d(channels, 3 * channels, { size: 1 });
    this.out = new Conv2d(channels, channels, { size: 1 });
    this.mix = new FeedForward(channels, new LayerNorm(channels));
    this.heads = heads;
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const parts = tf.split(this.project.forward(this.norm.forward(x)), 3, 3);
    const [query, key, value] = parts.map((part) => splitHeads(part, this.heads));
    const answers = this.out.forward(mergeHeads(attention(query, key, value), x.shape));
    return this.mix.forward(tf.add(x, answers), mode);
  }
}
