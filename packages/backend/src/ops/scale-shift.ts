import * as tf from '@tensorflow/tfjs-core';
import { defineOp, type Spec } from '../op.js';
import { finish, type Fused } from './activation.js';
import { validateTensors } from './validation.js';
import { imageShape } from './window.js';

export function checkPerChannel(what: string, x: Spec, vectors: Record<string, Spec>): void {
  const channels = imageShape(what, x)[3];
  for (const [name, { shape }] of Object.entries(vectors)) {
    if (!tf.util.arraysEqual(shape, [channels])) {
      throw new Error(`${what}: expected a ${name} of [${channels}], got [${shape.join(', ')}].`);
    }
  }
}

/** An output's shape, once any bias is seen to fit it. */
export function withBias(what: string, shape: number[], bias?: Spec): number[] {
  if (bias) checkPerChannel(what, { ...bias, shape }, { bias });
  return shape;
}

export const SumPerChannel = defineOp<{ x: tf.Tensor }, object>({
  name: 'SegSumPerChannel',
  shapes: ({ x }) => [[x.shape[3]]],
  // Matmuls, because stock sums over leading axes transpose first.
  portable({ x }) {
    const [batch, height, width, channels] = x.shape;
    // Two stages keep each running sum short, and so precise.
    const ones = (count: number) => tf.fill([1, count], 1);
    const columns = tf.matMul(ones(batch * height), tf.reshape(x, [-1, width * channels]));
    return tf.reshape(tf.matMul(ones(width), tf.reshape(columns, [width, channels])), [channels]);
  },
});

/** [N, H, W, C] to [C]. */
export const sumPerChannel = (x: tf.Tensor): tf.Tensor => SumPerChannel.run({ x }, {})[0];

export const ScaleShift = defineOp<
  { x: tf.Tensor; scale: tf.Tensor; shift: tf.Tensor },
  Fused,
  'x' | 'scale'
>({
  name: 'SegScaleShift',
  shapes({ x, scale, shift }) {
    checkPerChannel('scaleShift', x, { scale, shift });
    return [x.shape];
  },
  portable: ({ x, scale, shift }, fused) => finish(tf.mul(x, scale), shift, fused),
  gradient: {
    inputs: ['x', 'scale'],
    of: (dy, { x, scale }) => ({
      x: () => tf.mul(dy, scale),
      scale: () => sumPerChannel(tf.mul(dy, x)),
      shift: () => sumPerChannel(dy),
    }),
  },
});

/** x · scale + shift, with one scale and shift for each channel of [N, H, W, C]. */
export function scaleShift(x: tf.Tensor, scale: tf.Tensor, shift: tf.Tensor): tf.Tensor {
  validateTensors('scaleShift', { x, scale, shift });
  return ScaleShift.run({ x, scale, shift }, {})[0];
}
