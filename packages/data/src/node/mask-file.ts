import { validateArgument, validateLabels, validateMask } from '@seg/core';
import { withFileErrorContext, writeFileAtomic } from '@seg/core/node';
import { classList, type Classes, type ClassInfo } from '../classes.js';
import type { Mask } from '../image.js';
import { LIMITS } from '../limits.js';
import { maskValues } from '../masks/from-pixels.js';
import { classesInText, encodeMask } from '../masks/png.js';
import type { RawMask } from '../masks/values.js';
import { readBytes } from './files.js';
import { CLASSES_RULE, PATH_RULE } from './option-rules.js';
import { findChunk, splitPalette } from './pictures/palette.js';
import { decodeRaster, explain, isPng, isTiff, openPicture, pixelsOf } from './pictures/raster.js';

/** Past this many entries, a palette with one transparent entry is a list of classes, not a cut-out. */
const MOST_CUT_OUT_COLORS = 16;

async function decodeIndexes(bytes: Uint8Array): Promise<RawMask | undefined> {
  const { colors, alphas, indexes } = splitPalette(bytes);
  const levels = new Set(alphas.slice(1));
  const isCutOut =
    levels.size > 2 || (colors.length <= MOST_CUT_OUT_COLORS && (levels.size > 1 || levels.has(0)));
  if (isCutOut) return undefined;
  const opened = await openPicture(indexes, true);
  const { width, height, data } = await pixelsOf(
    { ...opened, picture: opened.picture.extractChannel(0) },
    false,
  );
  // Black on a transparent ground is a shape, so it must differ from the ground.
  const ink = alphas[0] === 0 && colors.length === 2 && colors[1] === 0 ? [0, 255] : colors;
  return {
    width,
    height,
    values: data as Uint8Array,
    palette: ink.map((color, at) => (alphas[at] ? color : 0)),
  };
}

async function decode(bytes: Uint8Array): Promise<RawMask> {
  const PALETTE_TYPE = 3;
  const indexed =
    isPng(bytes) &&
    bytes[25] === PALETTE_TYPE &&
    (await openPicture(bytes, true)) &&
    (await decodeIndexes(bytes));
  if (indexed) return indexed;
  const mapped =
    isTiff(bytes) && (await (await import('./pictures/tiff.js')).decodeTiffIndexes(bytes));
  if (mapped) return mapped;
  const raster = await decodeRaster(bytes, 'mask');
  return {
    width: raster.width,
    height: raster.height,
    values: maskValues(raster),
    isLossy: raster.isLossy,
  };
}

export const decodeMask = (bytes: Uint8Array): Promise<RawMask> => decode(bytes).catch(explain);

export const readRawMask = (path: string): Promise<RawMask> =>
  withFileErrorContext('read', path, async () =>
    decodeMask(await readBytes(path, LIMITS.pictureBytes)),
  );

/** The classes that a mask which we wrote carries with it. */
export const readMaskClasses = (path: string): Promise<ClassInfo[] | undefined> =>
  withFileErrorContext('read', path, async () => {
    const bytes = await readBytes(path, LIMITS.pictureBytes);
    if (isTiff(bytes))
      return classesInText(await (await import('./pictures/tiff.js')).descriptionOf(bytes));
    return classesInText(
      (isPng(bytes) && findChunk(Buffer.from(bytes), 'tEXt')?.data.toString('latin1')) || '',
    );
  });

/** Writes a palette PNG whose indices are the labels, and which stores `classes`. */
export async function writeMask(path: string, mask: Mask, classes: Classes): Promise<void> {
  validateArgument('writeMask', 'path', path, PATH_RULE);
  validateMask('writeMask', mask);
  validateArgument('writeMask', 'classes', classes, CLASSES_RULE);
  const classInfos = classList(classes);
  validateLabels('writeMask', mask.labels, classInfos.length);
  await writeFileAtomic(path, encodeMask(mask, classInfos));
}
