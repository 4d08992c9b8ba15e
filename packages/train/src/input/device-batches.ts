import { createSampler, cropsPerImage, drawAffineCrop } from '@seg/data';
import type { Augmentation, BatchPlan, BatchSource, Size, Split } from '@seg/data';
import * as tf from '@tensorflow/tfjs-core';
import { uploadDataset, type DeviceDataset } from './device-dataset.js';
import type { BatchDecoder, EncodedBatch } from './encoded-batch.js';
import { TONE_COUNT, warpCrops } from './warp-crops.js';

/** Tiles `rows` × `columns` crops into each image, in the order of the host's mosaic. */
function tileCrops(crops: tf.Tensor, [rows, columns]: Size): tf.Tensor {
  if (rows * columns === 1) return crops;
  const [, height, width, ...channels] = crops.shape;
  const grid = tf.transpose(tf.reshape(crops, [rows, columns, height, -1]), [0, 2, 1, 3]);
  return tf.reshape(grid, [1, rows * height, columns * width, ...channels]);
}

/**
 * Keeps `split` on the device, from the first `get` on. A batch holds only the parameters of its
 * crops, which the compiled step turns into the pixels that the host pipeline would produce.
 */
export function openDeviceBatches(
  split: Split,
  channels: number,
  plan: BatchPlan & { augment: Augmentation },
  signal?: AbortSignal,
): BatchSource<EncodedBatch> {
  const listCrops = createSampler(split.items.length, plan);
  let dataset: DeviceDataset | undefined;

  const decode: BatchDecoder = (images, windows, toneTables) => {
    const crops = warpCrops(dataset!.words, channels, plan.size, { images, windows, toneTables });
    const grid = cropsPerImage(plan);
    return { pixels: tileCrops(crops.pixels, grid), labels: tileCrops(crops.labels, grid) };
  };

  async function get(step: number): Promise<EncodedBatch> {
    dataset ??= await uploadDataset(split, channels, { ...plan, signal });
    const { masks, offsets } = dataset;
    const images = new Int32Array(plan.batch * 3);
    const windows = new Float32Array(plan.batch * 6);
    const toneTables = new Float32Array(plan.batch * TONE_COUNT);
    listCrops(step).forEach(({ index, random }, slot) => {
      const mask = masks[index];
      const crop = drawAffineCrop(mask, plan.size, plan.augment, random);
      images.set([offsets[index], mask.width, mask.height], slot * 3);
      windows.set([...crop.centre, ...crop.across, ...crop.down], slot * 6);
      toneTables.set(crop.toneTable, slot * TONE_COUNT);
    });
    const inputs = [images, windows, toneTables].map((values) => ({
      values,
      shape: [plan.batch, values.length / plan.batch],
    }));
    return { inputs, decode };
  }

  return { get, close: async () => dataset?.words.dispose() };
}
