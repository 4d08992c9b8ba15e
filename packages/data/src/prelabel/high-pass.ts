import { findRegions, runsOf, type Region } from '@seg/measure';
import { blurImage } from '../augment/camera.js';
import type { Extent, Image, Mask } from '../image.js';

export interface HighPassOptions {
  /** In pixels: what is broader is lighting, and what is shorter a speck. By default a fifth of the shorter side. */
  radius?: number;
  /** How many deviations of the surface's own grain a crack is darker by: 1.25 by default. */
  threshold?: number;
}

/** The mean of a square about each pixel, or of as much of it as lies in the picture. */
function boxMean(values: Float32Array, { width, height }: Extent, radius: number): Float32Array {
  const result = new Float32Array(values.length);
  const columns = new Float64Array(width);
  const sums = new Float64Array(width + 1);
  const addRow = (y: number, sign: number) => {
    for (let x = 0; y >= 0 && y < height && x < width; x++)
      columns[x] += sign * values[y * width + x];
  };
  for (let y = 0; y < Math.min(radius, height); y++) addRow(y, 1);
  for (let y = 0; y < height; y++) {
    addRow(y + radius, 1);
    addRow(y - radius - 1, -1);
    const rows = Math.min(y + radius + 1, height) - Math.max(y - radius, 0);
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x] + columns[x];
    for (let x = 0; x < width; x++) {
      const from = Math.max(x - radius, 0);
      const to = Math.min(x + radius + 1, width);
      result[y * width + x] = (sums[to] - sums[from]) / (rows * (to - from));
    }
  }
  return result;
}

function smoothGrey({ data, width, height, channels }: Image): Float32Array {
  const grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++) {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++) sum += data[at * channels + channel];
    grey[at] = sum / channels;
  }
  blurImage({ width, height, channels: 1, data: grey }, 1);
  return new Float32Array(grey);
}

/** Fainter than this many grey levels is noise, however smooth the surface. */
const FAINTEST = 6;

/**
 * Drafts a crack mask as the U-Net-R paper does. A high-pass filter takes out the lighting, and a
 * threshold that follows the local grain keeps what is dark.
 */
export function highPassMask(image: Image, options: HighPassOptions = {}): Mask {
  const { width, height } = image;
  const { threshold = 1.25 } = options;
  const radius = Math.ceil(options.radius ?? Math.min(width, height) / 5);
  const grey = smoothGrey(image);
  const darkness = boxMean(grey, image, radius).map((mean, at) => mean - grey[at]);
  // For normal noise, the deviation is 1.25 times the mean distance from zero.
  const grain = boxMean(darkness.map(Math.abs), image, 3 * radius);
  const dark = new Uint8Array(grey.length).map((_, at) =>
    Number(darkness[at] > Math.max(1.25 * threshold * grain[at], FAINTEST)),
  );

  const labels = new Uint8Array(grey.length);
  const fill = (region: Region) =>
    region.forEachRun((y, start, end) => labels.fill(1, y * width + start, y * width + end));
  for (const region of findRegions(runsOf({ width, height, labels: dark }), { diagonals: true })) {
    if (Math.hypot(region.right - region.left, region.bottom - region.top) >= radius) fill(region);
  }
  // Each grain of grit in a crack would be a hole for a person to fill.
  for (const hole of findRegions(runsOf({ width, height, labels }), { labels: [0] })) {
    if (hole.pixels < radius) fill(hole);
  }
  return { width, height, labels };
}
