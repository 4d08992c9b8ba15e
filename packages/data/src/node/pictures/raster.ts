import sharp, { type Metadata, type Sharp } from 'sharp';
import type { Raster } from '../../image.js';
import { checkPixels } from '../../limits.js';

// Its cache of operations never hits on bytes that we read, and holds over 100 MB of them.
sharp.cache(false);

interface OpenPicture {
  picture: Sharp;
  metadata: Metadata;
}

/** Opens a picture upright, refusing one past the limit before any of it is decoded. */
export async function openPicture(bytes: Uint8Array, ignoreIcc: boolean): Promise<OpenPicture> {
  // Mere warnings pass, since whole photos from many phones raise some.
  const picture = sharp(bytes, {
    autoOrient: true,
    failOn: 'error',
    limitInputPixels: false,
    ignoreIcc,
  });
  const metadata = await picture.metadata();
  checkPixels(metadata);
  return { picture, metadata };
}

export async function pixelsOf(
  { picture, metadata }: OpenPicture,
  keepsAlpha: boolean,
): Promise<Raster> {
  const isDeep = metadata.depth === 'ushort';
  const hasAlpha = keepsAlpha && metadata.hasAlpha;
  const isPlainGrey = keepsAlpha && !isDeep && metadata.channels === 1;
  const { data, info } = await (hasAlpha ? picture : picture.removeAlpha())
    .toColourspace(isDeep ? 'rgb16' : isPlainGrey ? 'b-w' : 'srgb')
    .raw({ depth: isDeep ? 'ushort' : 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    channels: info.channels,
    hasAlpha,
    data: isDeep
      ? new Uint16Array(data.buffer, data.byteOffset, data.length / 2)
      : new Uint8Array(data.buffer, data.byteOffset, data.length),
    orientation: metadata.orientation ?? 1,
    isLossy: metadata.format === 'jpeg' || undefined,
  };
}

const startsWith = (bytes: Uint8Array, start: RegExp) =>
  start.test(String.fromCharCode(...bytes.subarray(0, 4)));

export const isTiff = (bytes: Uint8Array): boolean => startsWith(bytes, /^(II[*+]\0|MM\0[*+])/);
export const isPng = (bytes: Uint8Array): boolean => startsWith(bytes, /^\x89PNG/);

/** A photo is read as it looks, through its colour profile; a mask as its numbers are, with its alpha. */
export async function decodeRaster(bytes: Uint8Array, as: 'photo' | 'mask'): Promise<Raster> {
  if (bytes.length === 0) throw new Error('It is empty.');
  if (startsWith(bytes, /^BM/)) return (await import('./bmp.js')).decodeBmp(bytes);
  const bands = isTiff(bytes) && (await (await import('./tiff.js')).decodeBands(bytes));
  if (bands) return bands;
  const opened = await openPicture(bytes, as === 'mask');
  // With a profile, sharp would give 16 bits in the P3 space.
  const isConverted = as === 'photo' && opened.metadata.depth === 'ushort' && opened.metadata.icc;
  return pixelsOf(isConverted ? await openPicture(bytes, true) : opened, as === 'mask');
}

/** Says in plain words what the decoders mean. */
export function explain(cause: unknown): never {
  const [detail] = String((cause as Error).message ?? cause)
    .trim()
    .split('\n');
  if (detail.startsWith('It ')) throw cause;
  const message = /unsupported image format|heif/.test(detail)
    ? 'It is not a JPEG, PNG, WebP, TIFF, GIF, BMP or AVIF picture.'
    : `It is cut short or damaged (${detail}).`;
  throw new Error(message, { cause });
}
