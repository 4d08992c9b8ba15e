import { resize } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';

/** Each view of a tile is predicted, and the probabilities are averaged. The time grows with their number. */
export interface Averaging {
  /** Mirrored left to right too. */
  flip?: boolean;
  /** Mirrored top to bottom too. With `flip`, that makes four views. */
  flipVertical?: boolean;
  /** Such as [0.75, 1, 1.25]. */
  scales?: number[];
}

const [SMALLEST_SCALE, LARGEST_SCALE, MOST_SCALES] = [0.25, 2, 8];

export function checkAveraging({ scales = [1] }: Averaging): void {
  if (
    scales.length &&
    scales.length <= MOST_SCALES &&
    scales.every((scale) => scale >= SMALLEST_SCALE && scale <= LARGEST_SCALE)
  )
    return;
  throw new Error(
    `scales are up to ${MOST_SCALES} numbers from ${SMALLEST_SCALE} to ${LARGEST_SCALE}; got ${scales.join(', ')}.`,
  );
}

export function averaged(
  predict: (pixels: tf.Tensor) => tf.Tensor,
  pixels: tf.Tensor,
  { flip, flipVertical, scales = [1] }: Averaging,
): tf.Tensor {
  const size = pixels.shape.slice(1, 3) as [number, number];
  const flips = [
    [],
    ...(flip ? [[2]] : []),
    ...(flipVertical ? [[1]] : []),
    ...(flip && flipVertical ? [[1, 2]] : []),
  ];
  const views = scales.flatMap((scale) => {
    const scaled = (x: tf.Tensor, by: number) =>
      scale === 1 ? x : resize(x, size.map((side) => Math.round(side * by)) as typeof size);
    return flips.map((axes) => {
      const mirrored = (x: tf.Tensor) => (axes.length ? tf.reverse(x, axes) : x);
      return scaled(mirrored(predict(mirrored(scaled(pixels, scale)))), 1);
    });
  });
  return views.length === 1
    ? views[0]
    : tf.div(
        views.reduce((a, b) => tf.add(a, b)),
        views.length,
      );
}
