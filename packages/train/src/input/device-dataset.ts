import { loadSample, resizedExtent, resizeSample } from '@seg/data';
import type { Mask, Resize, Sample, Split } from '@seg/data';
import * as tf from '@tensorflow/tfjs-core';
import pMap from 'p-map';
import { BYTES_PER_WORD } from './encoded-batch.js';

/** Images are decoded concurrently up to about this many pixels in all. */
const MAX_DECODING_PIXELS = 50e6;
const MAX_DECODING_IMAGES = 16;

/** A decoded split in device memory. */
export interface DeviceDataset {
  /**
   * int32 [pixel count, words per pixel]. A pixel's bytes are its channels, then its label. It is a
   * variable because `compile` would turn any other tensor into a constant of the program.
   */
  words: tf.Variable;
  /** For each sample, the index of its first pixel in `words`. */
  offsets: number[];
  /** The host's copies, which foreground crops are placed by. */
  masks: Mask[];
}

const countWordsPerPixel = (channels: number): number => Math.ceil((channels + 1) / BYTES_PER_WORD);

/** The number of pixels in each image of `split`, after `resize`. */
export const countImagePixels = ({ items }: Split, resize?: Resize): number[] =>
  items.map((item) => resizedExtent(item, resize)).map(({ width, height }) => width * height);

/** The size of `DeviceDataset.words`. */
export const countDatasetBytes = (split: Split, channels: number, resize?: Resize): number =>
  tf.util.sum(countImagePixels(split, resize)) * countWordsPerPixel(channels) * BYTES_PER_WORD;

function interleaveSample({ image, mask }: Sample, words: Int32Array): void {
  const [{ data, channels }, { labels }] = [image, mask];
  if (channels === 3) {
    for (let pixel = 0, offset = 0; pixel < labels.length; pixel++, offset += 3) {
      words[pixel] =
        data[offset] | (data[offset + 1] << 8) | (data[offset + 2] << 16) | (labels[pixel] << 24);
    }
    return;
  }
  const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  const stride = bytes.length / labels.length;
  for (let pixel = 0; pixel < labels.length; pixel++) {
    for (let channel = 0; channel < channels; channel++)
      bytes[pixel * stride + channel] = data[pixel * channels + channel];
    bytes[pixel * stride + channels] = labels[pixel];
  }
}

/** Decodes every sample of `split` once and copies it to the device. The caller disposes `words`. */
export async function uploadDataset(
  split: Split,
  channels: number,
  { resize, classCount, signal }: { resize?: Resize; classCount?: number; signal?: AbortSignal },
): Promise<DeviceDataset> {
  const pixelCounts = countImagePixels(split, resize);
  let pixelCount = 0;
  const offsets = pixelCounts.map((count) => (pixelCount += count) - count);
  const wordsPerPixel = countWordsPerPixel(channels);
  const values = new Int32Array(pixelCount * wordsPerPixel);

  async function decodeSample(index: number): Promise<Mask> {
    const sample = await loadSample(split, index, { classCount, channels });
    const resized = resizeSample(sample, resize);
    const start = offsets[index] * wordsPerPixel;
    interleaveSample(resized, values.subarray(start, start + pixelCounts[index] * wordsPerPixel));
    return resized.mask;
  }

  const maxPixels = countImagePixels(split).reduce((a, b) => Math.max(a, b));
  const concurrency = Math.min(Math.ceil(MAX_DECODING_PIXELS / maxPixels), MAX_DECODING_IMAGES);
  const masks = await pMap(split.items.keys(), decodeSample, { concurrency, signal });
  const words = tf.tidy(() =>
    tf.variable(tf.tensor(values, [pixelCount, wordsPerPixel], 'int32'), false),
  );
  return { words, offsets, masks };
}
