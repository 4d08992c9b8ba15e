import { join } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import type { Drawing } from '../annotations/shape.js';
import type { SplitName } from '../dataset.js';
import { describeExtent, type Extent, type Mask, type Raster, type Sample } from '../image.js';
import { toLabels, type MaskEncoding } from '../masks/encoding.js';
import type { RawMask } from '../masks/values.js';
import { turnedExtent, turnUpright } from '../orient.js';
import { toImage } from '../raster.js';
import { readText } from './files.js';
import type { Format } from './formats.js';
import { decodePhoto, readRaster } from './image-file.js';
import { decodeMask, readRawMask } from './mask-file.js';

/** One photo and its labels, by paths from the dataset's folder. */
export interface Source {
  image: string;
  /** Absent if the photo is all background. */
  labels?: string;
  /** Absent when the dataset names none for it. */
  split?: SplitName;
  /** Whether the photo is inside its LabelMe file. */
  isEmbedded?: boolean;
  /** From a file that labels many photos. */
  drawing?: Drawing;
  /** Whether the labels were drawn on the photo as it is stored, before EXIF turns it. */
  isStoredWay?: boolean;
}

/** How a dataset's files are read. */
export interface Reading {
  folder: string;
  format: Format;
  lineWidth?: number;
}

export interface Decoding extends Reading {
  encoding: MaskEncoding;
  bits?: number;
}

export const isSameSize = (a: Extent, b: Extent): boolean =>
  a.width === b.width && a.height === b.height;

export function checkSameSize(first: string, a: Extent, second: string, b: Extent): void {
  if (isSameSize(a, b)) return;
  throw new Error(`${first} is ${describeExtent(a)}, but ${second} is ${describeExtent(b)}.`);
}

const fromBase64 = (text: string) => Buffer.from(text, 'base64');

/** The photo and its labels' values, which are of its upright size or of its stored one. */
export async function readFiles(source: Source, { folder, format, lineWidth }: Reading) {
  const [image, file] = [join(folder, source.image), join(folder, source.labels ?? '')];
  const check = (photo: Raster, extent: Extent, what: string) =>
    isSameSize(extent, turnedExtent(photo, photo.orientation)) ||
    checkSameSize(what, extent, image, photo);
  if (format === 'masks' && source.labels) {
    const [photo, mask] = await Promise.all([readRaster(image), readRawMask(file)]);
    check(photo, mask, file);
    return { photo, mask };
  }

  const annotations = await import('../annotations/index.js');
  const onLabels = <Result>(work: () => Promise<Result>) =>
    withFileErrorContext('read', file, work);
  const labelMe =
    format === 'labelme' && source.labels
      ? await onLabels(async () => annotations.parseLabelMe(JSON.parse(await readText(file))))
      : undefined;
  const photo = await (labelMe?.imageData
    ? withFileErrorContext('read the photo in', file, () =>
        decodePhoto(fromBase64(labelMe.imageData!)),
      )
    : readRaster(image));
  const drawing: Drawing = await onLabels(async () => {
    if (labelMe) return annotations.labelMeDrawing(labelMe, (text) => decodeMask(fromBase64(text)));
    if (format === 'yolo' && source.labels)
      return annotations.yoloDrawing(await readText(file), photo);
    return source.drawing ?? { shapes: [], skipped: [] };
  });
  const extent = drawing.extent ?? photo;
  check(photo, extent, `The photo that ${file} labels`);
  const mask: RawMask = annotations.drawShapes(drawing.shapes, extent, lineWidth);
  return {
    photo,
    mask: format === 'masks' ? { ...mask, names: undefined } : mask,
    skipped: drawing.skipped,
  };
}

export const labelsOf = (path: string, raw: RawMask, encoding: MaskEncoding): Promise<Mask> =>
  withFileErrorContext('read', path, async () => ({
    width: raw.width,
    height: raw.height,
    labels: toLabels(raw, encoding),
  }));

export async function readSample(source: Source, decoding: Decoding): Promise<Sample> {
  const { photo, mask } = await readFiles(source, decoding);
  const { labels } = await labelsOf(
    join(decoding.folder, source.labels ?? source.image),
    mask,
    decoding.encoding,
  );
  const isStoredWay = source.isStoredWay || !isSameSize(mask, photo);
  return {
    image: toImage(photo, decoding.bits),
    mask: {
      width: photo.width,
      height: photo.height,
      labels: turnUpright(labels, mask, isStoredWay ? photo.orientation : 1),
    },
  };
}
