import { TooLargeError, type Compiled } from '@seg/backend';
import { checkPixels, type Extent, type RowSource } from '@seg/data';
import type { Model } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';
import { blendTiles, type Blended, type TileFunction } from './blend.js';
import { predictResized } from './resized-rows.js';
import { getInputExtent, getScaleFactor } from './scaling.js';
import { tileSide, type TileOptions } from './tiles.js';

const SMALLEST_TILE = 32;
/** A very wide image gets lower tiles, so that a row of them stays about this many pixels. */
const STRIP_PIXELS = 7_100_000;
const LOWEST_STRIP = 352;

export const probabilitiesOf = (logits: tf.Tensor): tf.Tensor =>
  logits.shape[3] === 1 ? tf.sigmoid(logits) : tf.softmax(logits);

export type Tiled = ReturnType<typeof tiledRunner>;

/** Runs a function from one tile's pixels to `outputs` values a pixel on whole images, and owns it. */
export function tiledRunner(
  { settings }: Pick<Model, 'settings'>,
  outputs: number,
  compiled: Compiled<[tf.Tensor], tf.Tensor>,
  options: TileOptions = {},
) {
  const neutral = settings.normalization.mean;
  const channels = neutral.length;
  let longest = Infinity;
  let refused: unknown;
  /** @param pixelCost The number of pixels that are buffered for each pixel of this image. */
  function tiling({ height, width }: Extent, pixelCost = 1) {
    const [rows, columns] = settings.tileSize.map((side) => Math.min(side, longest));
    const stripRows = Math.max(
      Math.floor(STRIP_PIXELS / (width * pixelCost) / SMALLEST_TILE) * SMALLEST_TILE,
      LOWEST_STRIP,
    );
    return {
      down: tileSide(height, options.exact ? rows : Math.min(rows, stripRows), options),
      across: tileSide(width, columns, options),
    };
  }

  /** A tile that is too large for the device makes the next ones smaller. */
  const run = (tile: tf.Tensor): Promise<tf.Tensor> =>
    compiled(tile).catch((error: unknown) => {
      const side = Math.max(...tile.shape.slice(1, 3));
      if (error instanceof TooLargeError && side > SMALLEST_TILE) {
        [longest, refused] = [Math.floor((0.75 * side) / SMALLEST_TILE) * SMALLEST_TILE, error];
      }
      throw error;
    });
  const hasShrunkFor = (error: unknown): boolean => error === refused;

  const runTile: TileFunction = async (pixels, size) => {
    const input = tf.tensor(pixels, [1, ...size, channels]);
    const output = await run(input).finally(() => input.dispose());
    return output.data<'float32'>().finally(() => output.dispose());
  };

  /** All tiles are of one size, so a refusal comes with the first that runs. */
  async function* blended(source: RowSource, pixelCost = 1): AsyncGenerator<Blended> {
    let isStarted = false;
    try {
      for await (const rows of blendTiles(source, runTile, {
        ...tiling(source, pixelCost),
        neutral,
        outputs,
      })) {
        isStarted = true;
        yield rows;
      }
    } catch (error) {
      if (!hasShrunkFor(error) || isStarted) throw error;
      yield* blended(source, pixelCost);
    }
  }

  /** Whole rows at the image's own size, from the top down. */
  function rows(source: RowSource): AsyncGenerator<Blended> {
    const extent = getInputExtent(settings, source, !source.isInMemory);
    if (extent.width === source.width && extent.height === source.height) return blended(source);
    const factor = getScaleFactor(settings, source, !source.isInMemory);
    // `resize` may put the whole image under one tile, and so into memory.
    if (!factor) checkPixels(source);
    const pixelCost = factor ? Math.max(1 / (factor[0] * factor[1]), 1) : 1;
    return predictResized(source, extent, outputs, (input) => blended(input, pixelCost));
  }

  return { rows, run, tiling, hasShrunkFor, channels, dispose: () => compiled.dispose() };
}
