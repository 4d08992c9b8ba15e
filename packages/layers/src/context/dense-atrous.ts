import { relu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import { Module } from '../module.js';
import { validateConstructor } from '../validate.js';

/**
 * [N, H, W, C] → the same. y = x + relu(d1(x)) + relu(p(d3(x))) + relu(p(d3(d1(x)))) +
 * relu(p(d5(d3(d1(x))))), where the 3×3s d, of those rates, and the 1×1 p are shared. Gu et al., 2019.
 */
export class DenseAtrous extends Module {
  readonly dilated: Conv2d[];
  readonly point: Conv2d;

  constructor(channels: number) {
    super();
    validateConstructor('DenseAtrous', arguments.length, { channels });
    this.dilated = [1, 3, 5].map((dilation) => new Conv2d(channels, channels, { dilation }));
    this.point = new Conv2d(channels, channels, { size: 1 });
  }

  forward(x: tf.Tensor): tf.Tensor {
    const [one, three, five] = this.dilated;
    const near = one.forward(x);
    const middle = three.forward(near);
    const far = [three.forward(x), middle, five.forward(middle)].map((map) =>
      this.point.forward(map),
    );
    return tf.addN([x, ...[near, ...far].map(relu)]);
  }
}
