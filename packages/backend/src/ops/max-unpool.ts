import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { avgPool } from './average-pool.js';
import { MaxPool, MaxPoolGradient } from './max-pool.js';
import { validateTensors } from './validation.js';
import { imageShape, pair } from './window.js';

const WINDOW = { size: pair(2), stride: pair(2) };

const MaxUnpool = defineOp<{ x: tf.Tensor; source: tf.Tensor }, object, 'source'>({
  name: 'SegMaxUnpool',
  shapes({ x, source }) {
    const [batch, height, width, channels] = imageShape('maxUnpool', x);
    tf.util.assertShapesMatch(
      [batch, 2 * height, 2 * width, channels],
      source.shape,
      'maxUnpool source:',
    );
    return [source.shape];
  },
  portable: ({ x, source }) =>
    MaxPoolGradient.run({ dy: x, x: source, y: MaxPool.run({ x: source }, WINDOW)[0] }, WINDOW),
  gradient: {
    inputs: ['source'],
    of: (dy, { source }) => ({
      x() {
        const [batch, height, width, channels] = source.shape;
        const places = maxUnpool(tf.fill([batch, height / 2, width / 2, channels], 4), source);
        return avgPool(tf.mul(dy, places), 2);
      },
      source: () => tf.zerosLike(source),
    }),
  },
});

/**
 * Undoes `maxPool(source, 2)`: each value of [N, H, W, C] goes to where its window of `source`,
 * [N, 2H, 2W, C], is largest, among zeros. Badrinarayanan et al., 2017.
 */
export function maxUnpool(x: tf.Tensor, source: tf.Tensor): tf.Tensor {
  validateTensors('maxUnpool', { x, source });
  return MaxUnpool.run({ x, source }, {})[0];
}
