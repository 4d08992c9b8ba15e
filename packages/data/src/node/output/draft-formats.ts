import { dirname, join, relative } from 'node:path';
import type { ClassInfo } from '../../classes.js';
import type { Image, Mask } from '../../image.js';
import { encodeMask } from '../../masks/png.js';
import { overlay } from '../../overlay.js';
import { toLabelMe } from '../../prelabel/to-labelme.js';
import { listFiles, readText } from '../files.js';
import { encodeJpeg, readImage } from '../image-file.js';
import type { Drafter } from '../prelabel.js';
import { recognizePngDrafts } from './recognize-files.js';

export interface Draft {
  image: Image;
  mask: Mask;
  classes: ClassInfo[];
  imagePath: string;
  labelPath: string;
}

/** The files of one draft. Names are relative to the output directory. */
export interface DraftFormat {
  /** The prefix of the images' names. */
  imagePrefix: string;
  getLabelName(name: string): string;
  getOverlayName?(name: string): string;
  encodeLabels(draft: Draft): Uint8Array | string;
  /** The uncorrected drafts in a directory that has no manifest. */
  recognizeFiles(directory: string, drafters: Drafter[]): Promise<string[]>;
}

export const encodeOverlay = ({ image, mask, classes }: Draft): Promise<Uint8Array> =>
  encodeJpeg(overlay(image, mask, classes));

function encodeLabelMe({ mask, classes, imagePath, labelPath }: Draft): string {
  const relativePath = relative(dirname(labelPath), imagePath).replaceAll('\\', '/');
  return JSON.stringify(toLabelMe(mask, classes, relativePath));
}

/** LabelMe itself indents its files. */
const LABELME_DRAFT_PREFIX = '{"version":"5.5.0","flags":{},"shapes":[';

/** Nothing in a LabelMe file shows a correction, so it counts only if one of `drafters` reproduces it. */
async function isUncorrectedLabelMe(labelPath: string, drafters: Drafter[]): Promise<boolean> {
  const text = await readText(labelPath);
  if (!text.startsWith(LABELME_DRAFT_PREFIX)) return false;
  const imagePath = join(dirname(labelPath), JSON.parse(text).imagePath);
  for (const drafter of drafters) {
    const image = await readImage(imagePath, { bits: drafter.bits });
    const mask = await drafter.draft(image);
    if (text === encodeLabelMe({ image, mask, classes: drafter.classes, imagePath, labelPath }))
      return true;
  }
  return false;
}

async function recognizeLabelMeDrafts(directory: string, drafters: Drafter[]): Promise<string[]> {
  const names = [];
  for (const name of (await listFiles(directory)).filter((file) => file.endsWith('.json'))) {
    if (await isUncorrectedLabelMe(join(directory, name), drafters).catch(() => false))
      names.push(name);
  }
  return names;
}

export const DRAFT_FORMATS: Record<'png' | 'labelme', DraftFormat> = {
  png: {
    imagePrefix: 'images/',
    getLabelName: (name) => `masks/${name}.png`,
    getOverlayName: (name) => `overlays/${name}.jpg`,
    encodeLabels: ({ mask, classes }) => encodeMask(mask, classes),
    recognizeFiles: recognizePngDrafts,
  },
  labelme: {
    imagePrefix: '',
    getLabelName: (name) => `${name}.json`,
    encodeLabels: encodeLabelMe,
    recognizeFiles: recognizeLabelMeDrafts,
  },
};
