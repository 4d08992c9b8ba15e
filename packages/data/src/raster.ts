import type { Image, Raster } from './image.js';

export const bandsOf = ({ channels, hasAlpha }: Pick<Raster, 'channels' | 'hasAlpha'>): number =>
  channels - Number(hasAlpha);

/** Grey is read as RGB. */
export const channelsOf = (raster: Pick<Raster, 'channels' | 'hasAlpha'>): number =>
  bandsOf(raster) === 1 ? 3 : bandsOf(raster);

/**
 * How many bits a deep picture uses: a 12-bit camera's files have 16, and would look black. 0 stands
 * for fractions from 0 to 1.
 */
export function bitsUsed(raster: Raster): number | undefined {
  const { data, channels } = raster;
  if (data instanceof Uint8Array) return undefined;
  const bands = bandsOf(raster);
  let highest = 0;
  for (let at = 0; at < data.length; at++) {
    if (data[at] > highest && at % channels < bands) highest = data[at];
  }
  // Reflectances overshoot 1 a little.
  if (data instanceof Float32Array && highest < 2) return 0;
  return [8, 10, 12, 14].find((bits) => highest < 2 ** bits) ?? 16;
}

/** 8 bits a channel, with no alpha. `bits` is how many a deep picture uses. */
export function toImage(raster: Raster, bits?: number): Image {
  const { width, height, data: source, channels: stored } = raster;
  const channels = channelsOf(raster);
  if (source instanceof Uint8Array && stored === channels)
    return { width, height, channels, data: source };
  const used = source instanceof Uint8Array ? 8 : (bits ?? bitsUsed(raster)!);
  const [gain, step] = [2 ** (8 - used), Number(bandsOf(raster) > 1)];
  const data = new Uint8ClampedArray(width * height * channels);
  for (let from = 0, to = 0; to < data.length; from += stored) {
    for (let channel = 0; channel < channels; channel++)
      data[to++] = Math.floor(source[from + channel * step] * gain);
  }
  return { width, height, channels, data };
}
