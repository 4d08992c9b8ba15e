import { toImage } from '@seg/data';
import { decode } from 'fast-png';

/** The offset of the bit depth in a PNG file. */
const DEPTH_OFFSET = 24;

/**
 * Decodes a 16-bit PNG as Node does for a model whose images use `bits` bits. A browser scales by all
 * 16, which makes a 12-bit camera's images nearly black. Any other file gives `undefined`.
 */
export async function decodeDeepPng(file: File, bits?: number): Promise<ImageData | undefined> {
  if (bits === undefined || file.type !== 'image/png') return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[DEPTH_OFFSET] !== 16) return undefined;
  const { width, height, channels, data } = decode(bytes);
  const raster = { width, height, channels, hasAlpha: channels % 2 === 0, orientation: 1 };
  const rgb = toImage({ ...raster, data: data as Uint16Array }, bits).data;
  const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let index = 0; index < rgb.length; index++) rgba[index + Math.floor(index / 3)] = rgb[index];
  return new ImageData(rgba, width, height);
}
