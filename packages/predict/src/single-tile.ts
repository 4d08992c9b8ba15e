import { compile, getDevice, TooLargeError, unpackBytes, type CompileOptions } from '@seg/backend';
import { rowsOf, type Image } from '@seg/data';
import type { ModelSettings } from '@seg/models';
import * as tf from '@tensorflow/tfjs-core';
import { cutTile } from './blend.js';
import { throwDivergedError } from './decide.js';
import type { Tiled } from './run-tiles.js';
import { getInputExtent } from './scaling.js';

const BYTES_PER_WORD = Int32Array.BYTES_PER_ELEMENT;

/**
 * Labels an image that fits in one tile entirely on a GPU: bytes are uploaded, and labels rather
 * than probabilities are downloaded.
 *
 * @param computeProbabilities maps pixels [1, H, W, channels] to probabilities [1, H, W, outputs].
 */
export function createSingleTileLabeler(
  settings: ModelSettings,
  tiled: Tiled,
  computeProbabilities: (pixels: tf.Tensor) => tf.Tensor,
  options: CompileOptions,
) {
  const computeLabels = compile((words: tf.Tensor, threshold: tf.Tensor) => {
    const pixels = tf.reshape(unpackBytes(words), [1, words.shape[0], -1, tiled.channels]);
    const probabilities = computeProbabilities(pixels);
    const first = tf.squeeze(tf.slice(probabilities, 0, [-1, -1, -1, 1]), [3]);
    const labels =
      probabilities.shape[3] === 1
        ? tf.cast(tf.greater(first, threshold), 'int32')
        : tf.argMax(probabilities, 3);
    return [labels, tf.max(tf.cast(tf.isNaN(first), 'float32'))];
  }, options);

  async function labelTile(image: Image, height: number, width: number): Promise<Uint8Array> {
    const source = rowsOf(image);
    const tile = new Uint8Array(height * width * tiled.channels);
    cutTile(
      await source.read(0, image.height),
      source,
      0,
      tile,
      width,
      settings.normalization.mean,
    );
    const words = tf.tensor(new Int32Array(tile.buffer), [
      height,
      tile.length / height / BYTES_PER_WORD,
    ]);
    const threshold = tf.scalar(settings.threshold);
    const outputs = await computeLabels(words, threshold).finally(() =>
      tf.dispose([words, threshold]),
    );
    const downloads = Promise.all(outputs.map((output) => output.data()));
    const [tileLabels, [hasNan]] = await downloads.finally(() => tf.dispose(outputs));
    if (hasNan) throwDivergedError();
    const labels = new Uint8Array(image.height * image.width);
    for (let row = 0; row < image.height; row++)
      labels.set(tileLabels.subarray(row * width, row * width + image.width), row * image.width);
    return labels;
  }

  /** Returns nothing for an image that needs resizing or blending, or on a CPU. */
  async function label(image: Image): Promise<Uint8Array | undefined> {
    if (getDevice().kind !== 'gpu') return undefined;
    const { height, width } = getInputExtent(settings, image);
    const { down, across } = tiled.tiling(image);
    const isResized = height !== image.height || width !== image.width;
    if (isResized || down.tiles.length * across.tiles.length > 1 || across.length % BYTES_PER_WORD)
      return undefined;
    return labelTile(image, down.length, across.length).catch((error: unknown) => {
      // The tiled path retries with smaller tiles.
      if (error instanceof TooLargeError) return undefined;
      throw error;
    });
  }

  return { label, dispose: computeLabels.dispose };
}
