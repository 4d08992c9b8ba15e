import { attention } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import { filled } from '../initializers.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, C] → the same. y = x + γ · softmax(Q Kᵀ) V over all pixels, with C/8 channels in Q and
 * K. γ starts at zero. Fu et al., 2019.
 */
export class PositionAttention extends Module {
  readonly gamma: tf.Variable;
  readonly query: Conv2d;
  readonly key: Conv2d;
  readonly value: Conv2d;

  constructor(channels: number) {
    super();
    validateConstructor('PositionAttention', arguments.length, { channels });
    const depth = Math.max(channels >> 3, 1);
    this.gamma = filled([1], 0);
    this.query = new Conv2d(channels, depth, { size: 1 });
    this.key = new Conv2d(channels, depth, { size: 1 });
    this.value = new Conv2d(channels, channels, { size: 1 });
  }

  forward(x: tf.Tensor): tf.Tensor {
    const [batch, height, width] = x.shape;
    const [query, key, value] = [this.query, this.key, this.value].map((conv) =>
      tf.reshape(conv.forward(x), [batch, height * width, -1]),
    );
    const answers = attention(query, key, value, { scale: 1 });
    return tf.add(x, tf.mul(tf.reshape(answers, x.shape), this.gamma));
  }
}
