import { createRule, rules, validateArgument } from '@seg/core';
import type { Extent, Image, Mask, Sample, Size } from './image.js';
import { parseImage, parseMask, parseSample, type Pixels } from './pixels.js';

/** The longer side, keeping the shape; or a height and width. */
export type Resize = number | Size;

export function resizedExtent({ width, height }: Extent, resize?: Resize): Extent {
  if (Array.isArray(resize)) return { height: resize[0], width: resize[1] };
  const scale = resize === undefined ? 1 : resize / Math.max(width, height);
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

const DIMENSION = rules.integer({ min: 1 });
/** @internal */
export const EXTENT = createRule('{width, height}, each an integer ≥ 1', (value) =>
  [(value as Extent)?.width, (value as Extent)?.height].every(DIMENSION.test),
);

const isSame = (a: Extent, b: Extent): boolean => a.width === b.width && a.height === b.height;

/** The weights of some neighbouring pixels, from the first on. */
export interface Taps {
  first: number;
  weights: number[];
}

/** For each new pixel, the old ones under a triangle as wide as the larger of the two. */
export function triangleTaps(from: number, to: number): Taps[] {
  const radius = Math.max(from / to, 1);
  return Array.from({ length: to }, (_, target) => {
    const centre = ((target + 0.5) * from) / to - 0.5;
    const first = Math.max(Math.ceil(centre - radius), 0);
    const length = Math.min(Math.floor(centre + radius), from - 1) - first + 1;
    const heights = Array.from({ length }, (_, tap) => 1 - Math.abs(first + tap - centre) / radius);
    const total = heights.reduce((sum, height) => sum + height);
    return { first, weights: heights.map((height) => height / total) };
  });
}

/** Resizes an image one row at a time, so that neither it nor the result need be in memory. */
export interface RowResizer {
  /** The source rows, from `start` up to `end`, that row `y` of the result depends on. */
  getSourceRange(y: number): [start: number, end: number];
  /** Row `y` of the result, in an array that the next call reuses. */
  computeRow(y: number, getSourceRow: (index: number) => ArrayLike<number>): Float32Array;
}

/** Bilinear, averaging when it shrinks so that thin cracks fade instead of breaking up. */
export function createRowResizer(
  source: Extent & { channels: number },
  { width, height }: Extent,
): RowResizer {
  const { channels } = source;
  const [rows, columns] = [triangleTaps(source.height, height), triangleTaps(source.width, width)];
  const blended = new Float32Array(source.width * channels);
  const row = new Float32Array(width * channels);
  return {
    getSourceRange: (y) => [rows[y].first, rows[y].first + rows[y].weights.length],
    computeRow(y, getSourceRow) {
      blended.fill(0);
      rows[y].weights.forEach((weight, tap) => {
        const values = getSourceRow(rows[y].first + tap);
        for (let index = 0; index < blended.length; index++)
          blended[index] += weight * values[index];
      });
      columns.forEach(({ first, weights }, x) => {
        for (let channel = 0; channel < channels; channel++) {
          let sum = 0;
          for (let tap = 0; tap < weights.length; tap++) {
            sum += weights[tap] * blended[(first + tap) * channels + channel];
          }
          row[x * channels + channel] = sum;
        }
      });
      return row;
    },
  };
}

export function resizeImage(pixels: Pixels, extent: Extent): Image {
  const image = parseImage('resizeImage', pixels);
  validateArgument('resizeImage', 'extent', extent, EXTENT);
  const { width, height } = extent;
  if (isSame(image, { width, height })) return image;
  const data = new Uint8ClampedArray(width * height * image.channels);
  const { computeRow } = createRowResizer(image, extent);
  const rowLength = image.width * image.channels;
  const getRow = (index: number) => image.data.subarray(index * rowLength, (index + 1) * rowLength);
  for (let y = 0; y < height; y++) data.set(computeRow(y, getRow), y * width * image.channels);
  return { width, height, channels: image.channels, data };
}

/** Nearest neighbour, so that no label is invented. */
export function resizeMask(input: Mask, extent: Extent): Mask {
  const mask = parseMask('resizeMask', input);
  validateArgument('resizeMask', 'extent', extent, EXTENT);
  const { width, height } = extent;
  if (isSame(mask, { width, height })) return mask;
  const nearest = (from: number, to: number) =>
    Int32Array.from({ length: to }, (_, target) => ((target + 0.5) * from) / to);
  const columns = nearest(mask.width, width);
  const labels = new Uint8Array(width * height);
  nearest(mask.height, height).forEach((row, y) => {
    for (let x = 0; x < width; x++)
      labels[y * width + x] = mask.labels[row * mask.width + columns[x]];
  });
  return { width, height, labels };
}

export function resizeSample(sample: Sample, resize?: Resize): Sample {
  const { image, mask } = parseSample('resizeSample', sample);
  if (resize !== undefined) validateArgument('resizeSample', 'resize', resize, rules.size());
  const extent = resizedExtent(image, resize);
  return { image: resizeImage(image, extent), mask: resizeMask(mask, extent) };
}
