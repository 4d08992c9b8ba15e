import { compile } from '@seg/backend';
import type { Taps } from '@seg/data';
import * as tf from '@tensorflow/tfjs-core';

/** Places and weights, each [length, most taps]. Missing taps weigh nothing. */
function tensorsOf(taps: Taps[]): tf.Tensor[] {
  const most = taps.reduce((count, { weights }) => Math.max(count, weights.length), 0);
  const [places, shares] = [
    new Int32Array(taps.length * most),
    new Float32Array(taps.length * most),
  ];
  taps.forEach(({ first, weights }, at) => {
    shares.set(weights, at * most);
    weights.forEach((_, tap) => (places[at * most + tap] = first + tap));
  });
  return [places, shares].map((values) => tf.tensor(values, [taps.length, most]));
}

function along(axis: 0 | 1, x: tf.Tensor, places: tf.Tensor, weights: tf.Tensor): tf.Tensor {
  const aligned = tf.reshape(weights, [...weights.shape, ...(axis ? [1] : [1, 1])]);
  return tf.sum(tf.mul(tf.gather(x, places, axis), aligned), axis + 1);
}

/** Resizing, cutting a tile out and blending one in are all weighted sums of rows, and then of columns. */
export function createResampler() {
  const compiled = compile(
    (x: tf.Tensor, base: tf.Tensor, ...taps: tf.Tensor[]) => {
      const rows = along(0, tf.reshape(x, x.shape.slice(-3)), taps[0], taps[1]);
      return tf.expandDims(
        tf.add(tf.reshape(base, base.shape.slice(-3)), along(1, rows, taps[2], taps[3])),
      );
    },
    { cacheSize: 16 },
  );
  /** [1, H, W, C] to [1, rows, columns, C], added to `base` if there is one. */
  async function resample(
    x: tf.Tensor,
    rows: Taps[],
    columns: Taps[],
    base?: tf.Tensor,
  ): Promise<tf.Tensor> {
    const [zero, ...taps] = [tf.scalar(0), ...tensorsOf(rows), ...tensorsOf(columns)];
    return compiled(x, base ?? zero, ...taps).finally(() => tf.dispose([zero, taps]));
  }
  return { resample, dispose: compiled.dispose };
}
