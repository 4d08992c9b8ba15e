import { compile, type Pictures } from '@seg/backend';
import { mirror, triangleTaps, type Extent, type Taps, OPACITY } from '@seg/data';
import type { Model } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';
import type { Tiled } from '../run-tiles.js';
import { getInputExtent } from '../scaling.js';
import type { Tiling } from '../tiles.js';
import type { DrawOptions, FrameContents } from './frame.js';
import { createResampler } from './resampler.js';

/** For each tile along one side, the taps that cut it out and those that blend it in. */
const tileTaps = (side: number, { length, tiles }: Tiling): { cut: Taps[]; blend: Taps[] }[] =>
  tiles.map(({ start, weights }) => ({
    cut: Array.from({ length }, (_, at) => ({ first: mirror(start + at, side), weights: [1] })),
    blend: Array.from({ length: side }, (_, at) => ({
      first: at - start,
      weights: at - start in weights ? [weights[at - start]] : [],
    })),
  }));

/** Segments pictures and draws their overlays with no pixel leaving the device. */
export function createDeviceFrames({ settings }: Pick<Model, 'settings'>, tiled: Tiled) {
  const resampler = createResampler();
  const { resample } = resampler;
  const tints = settings.classes.map(({ color }) => [...color, Number(color.some(Boolean))]);
  const paint = compile(
    (pixels: tf.Tensor, probabilities: tf.Tensor, threshold: tf.Tensor, opacity: tf.Tensor) => {
      const map = tf.squeeze(probabilities, [0]);
      const labels =
        map.shape[2] === 1
          ? tf.cast(tf.greater(tf.squeeze(map, [2]), threshold), 'int32')
          : tf.argMax(map, 2);
      const [colours, shown] = tf
        .split(tf.tensor(tints), [3, 1], 1)
        .map((table) => tf.gather(table, labels));
      return tf.add(pixels, tf.mul(tf.sub(colours, pixels), tf.mul(shown, opacity)));
    },
  );

  /** Frees the tensor that it was given. */
  const replacing = async (old: tf.Tensor | undefined, next: Promise<tf.Tensor>) =>
    next.finally(() => old?.dispose());
  const resized = async (x: tf.Tensor, from: Extent, to: Extent) =>
    from.width === to.width && from.height === to.height
      ? tf.clone(x)
      : resample(x, triangleTaps(from.height, to.height), triangleTaps(from.width, to.width));

  async function blendTiles(seen: tf.Tensor, { height, width }: Extent): Promise<tf.Tensor> {
    const tiling = tiled.tiling({ height, width });
    const [down, across] = [tileTaps(height, tiling.down), tileTaps(width, tiling.across)];
    let sum: tf.Tensor | undefined;
    try {
      for (const [rows, columns] of down.flatMap((row) => across.map((column) => [row, column]))) {
        // Each further tile is a submission of its own, so that none is long enough to stall the screen.
        if (sum) await new Promise((resolve) => setTimeout(resolve));
        const tile = await resample(seen, rows.cut, columns.cut);
        const found = await replacing(tile, tiled.run(tile));
        sum = await replacing(
          sum,
          replacing(found, resample(found, rows.blend, columns.blend, sum)),
        );
      }
      return sum!;
    } catch (error) {
      sum?.dispose();
      if (tiled.hasShrunkFor(error)) return blendTiles(seen, { height, width });
      throw error;
    }
  }

  async function segment(bitmap: ImageBitmap, pictures: Pictures): Promise<FrameContents> {
    const { width, height } = bitmap;
    const extent = getInputExtent(settings, bitmap);
    const pixels = await pictures.read(bitmap);
    let probabilities: tf.Tensor;
    try {
      const seen = await resized(pixels, bitmap, extent);
      const found = await replacing(seen, blendTiles(seen, extent));
      probabilities = await replacing(found, resized(found, extent, bitmap));
    } catch (error) {
      pixels.dispose();
      throw error;
    }
    async function render({ threshold = settings.threshold, opacity = OPACITY }: DrawOptions = {}) {
      const numbers = [tf.scalar(threshold), tf.scalar(opacity)] as const;
      const painted = await paint(pixels, probabilities, ...numbers).finally(() =>
        tf.dispose([...numbers]),
      );
      return pictures.render(painted).finally(() => painted.dispose());
    }
    return {
      width,
      height,
      render,
      probabilities: () => probabilities.data<'float32'>(),
      dispose: () => tf.dispose([pixels, probabilities]),
    };
  }

  return { segment, dispose: () => [resampler, paint].forEach((part) => part.dispose()) };
}
