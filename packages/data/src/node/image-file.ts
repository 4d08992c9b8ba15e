import { createRule, rules, validateArgument, validateImage, validateOptions } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import sharp, { type Sharp } from 'sharp';
import type { Extent, Image, Raster } from '../image.js';
import { LIMITS } from '../limits.js';
import { toImage } from '../raster.js';
import { readBytes } from './files.js';
import { BITS_RULE, PATH_RULE } from './option-rules.js';
import { decodeRaster, explain } from './pictures/raster.js';

const PATH_OR_URL_RULE = rules.union(
  PATH_RULE,
  createRule('a file URL', (value) => value instanceof URL),
);

export const decodePhoto = (bytes: Uint8Array): Promise<Raster> =>
  decodeRaster(bytes, 'photo').catch(explain);

export const readRaster = (path: string): Promise<Raster> =>
  withFileErrorContext('read', path, async () =>
    decodePhoto(await readBytes(path, LIMITS.pictureBytes)),
  );

/**
 * Reads a photo upright, as 8-bit RGB or, if it has other bands, as those. `bits` says how many a
 * deeper photo uses; a dataset or a model's settings have it, and may be passed as `options`.
 */
export async function readImage(path: string, options: { bits?: number } = {}): Promise<Image> {
  validateArgument('readImage', 'path', path, PATH_OR_URL_RULE);
  const isSettingsOrDataset = ['architecture', 'splits'].some((key) => key in Object(options));
  validateOptions('readImage', isSettingsOrDataset ? { bits: options.bits } : options, {
    bits: BITS_RULE,
  });
  return toImage(await readRaster(path), options.bits);
}

function fromImage(subject: string, image: Image): Sharp {
  validateImage(subject, image);
  const { data, width, height, channels } = image;
  return sharp(data, { raw: { width, height, channels: channels as 3 }, limitInputPixels: false });
}

export function encodeJpeg(image: Image, quality = 90): Promise<Uint8Array> {
  validateArgument('encodeJpeg', 'quality', quality, rules.integer({ min: 1, max: 100 }));
  return fromImage('encodeJpeg', image)
    .jpeg({ quality, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
}

/** A JPEG no longer than `side`, to put in a page. */
export async function thumbnailUrl(image: Image, side: number): Promise<string> {
  const small = fromImage('thumbnailUrl', image).resize(side, side, {
    fit: 'inside',
    withoutEnlargement: true,
  });
  return `data:image/jpeg;base64,${(await small.jpeg({ quality: 85, chromaSubsampling: '4:4:4' }).toBuffer()).toString('base64')}`;
}

export const encodePng = (image: Image): Promise<Uint8Array> =>
  fromImage('encodePng', image)
    .toColourspace(image.channels === 1 ? 'b-w' : 'srgb')
    .png({ compressionLevel: 3 })
    .toBuffer();

/** PNG for RGB, and TIFF for other bands. */
export async function encodeLossless(
  image: Image,
): Promise<{ bytes: Uint8Array; extension: string }> {
  if (image.channels === 3)
    return {
      bytes: await encodePng(image),
      extension: '.png',
    };
  return { bytes: (await import('./pictures/tiff.js')).encodeBands(image), extension: '.tif' };
}

/** A picture's size as it is stored, from its header alone. */
export const readExtent = (path: string): Promise<Extent> =>
  withFileErrorContext('read', path, () =>
    sharp(path, { limitInputPixels: false }).metadata().catch(explain),
  );
