// Identifies what releases before manifests wrote. A file counts only if encoding it again gives
// the same bytes, so one that another program has saved is never taken for seg's.
import { statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ClassInfo } from '../../classes.js';
import type { Mask } from '../../image.js';
import { isPicture, withoutExtension } from '../../layout/paths.js';
import { encodeMask } from '../../masks/png.js';
import { overlay } from '../../overlay.js';
import { eachFile } from '../each-file.js';
import { isInside, listFiles, readText } from '../files.js';
import { encodeJpeg, encodeLossless, readImage } from '../image-file.js';
import { readMaskClasses, readRawMask } from '../mask-file.js';
import { isSameSize } from '../sample-files.js';
import { hasContents } from './compare-file.js';
import {
  formatConvertedDescription,
  formatDraftDescription,
  omitClassValues,
} from './descriptions.js';
import { DESCRIPTION_NAME } from './incomplete-dataset.js';

const MASK_PATTERN = /^((?:train\/|val\/|test\/)?)masks\/(.+)\.png$/;

interface Description {
  classes: ClassInfo[];
  bits?: number;
}

/** The parsed `dataset.json`, if its text is one of those that `listExpectedTexts` gives for it. */
async function readOwnDescription(
  directory: string,
  listExpectedTexts: (description: Description) => string[],
): Promise<Description | undefined> {
  try {
    const text = await readText(join(directory, DESCRIPTION_NAME));
    const description = JSON.parse(text) as Description;
    return listExpectedTexts(description).includes(text) ? description : undefined;
  } catch {
    return undefined;
  }
}

/** The mask at `path`, if `encodeMask` wrote it for `expectedClasses`. */
async function readOwnMask(path: string, expectedClasses: ClassInfo[]): Promise<Mask | undefined> {
  const classes = await readMaskClasses(path);
  if (!classes || JSON.stringify(omitClassValues(classes)) !== JSON.stringify(expectedClasses))
    return undefined;
  const { width, height, values } = await readRawMask(path);
  const mask = { width, height, labels: values as Uint8Array };
  return (await hasContents(path, encodeMask(mask, classes))) ? mask : undefined;
}

interface SampleFiles {
  stem: string;
  maskName: string;
  mask: Mask;
  imageName: string;
}

/** Calls `recognizeSample` for each mask that seg encoded and that has exactly one image. */
async function recognizeSamples(
  directory: string,
  classes: ClassInfo[],
  recognizeSample: (sample: SampleFiles) => Promise<string[]>,
): Promise<string[]> {
  const files = (await listFiles(directory)).filter(isPicture);
  const filesByStem = Map.groupBy(files, withoutExtension);
  async function recognizeMask(maskName: string): Promise<string[]> {
    const [, split, stem] = MASK_PATTERN.exec(maskName) ?? [];
    const imageNames = stem ? filesByStem.get(`${split}images/${stem}`) : undefined;
    if (imageNames?.length !== 1) return [];
    const mask = await readOwnMask(join(directory, maskName), classes);
    return mask ? recognizeSample({ stem, maskName, mask, imageName: imageNames[0] }) : [];
  }
  return (await eachFile(files, (name) => recognizeMask(name).catch(() => []))).flat();
}

/** The image files under `directory`, by their size in bytes. */
async function indexImagesBySize(directory: string): Promise<Map<number, string[]>> {
  const names = (await listFiles(directory).catch(() => [])).filter(isPicture);
  return Map.groupBy(
    names.map((name) => join(directory, name)),
    (path) => statSync(path).size,
  );
}

/**
 * A converted dataset's description, its masks and their images.
 *
 * @param sourcePath The dataset that is being converted, whose images may be the originals.
 */
export async function recognizeConvertedFiles(
  directory: string,
  sourcePath: string,
): Promise<string[]> {
  const description = await readOwnDescription(directory, ({ classes, bits }) => [
    formatConvertedDescription(classes, bits),
  ]);
  if (!description) return [];
  let sourceImages: ReturnType<typeof indexImagesBySize> | undefined;

  /** An image was written before its mask. A newer one is the user's, unless it can be reproduced. */
  async function isOwnImage(path: string, maskPath: string, mask: Mask): Promise<boolean> {
    const image = await readImage(path);
    if (!isSameSize(image, mask)) return false;
    const { mtimeMs, size } = await stat(path);
    if (mtimeMs <= (await stat(maskPath)).mtimeMs) return true;
    if (await hasContents(path, (await encodeLossless(image)).bytes)) return true;
    sourceImages ??= indexImagesBySize(sourcePath);
    for (const original of (await sourceImages).get(size) ?? [])
      if (!isInside(original, directory) && (await hasContents(path, await readFile(original))))
        return true;
    return false;
  }

  const names = await recognizeSamples(
    directory,
    description.classes,
    async ({ maskName, mask, imageName }) =>
      (await isOwnImage(join(directory, imageName), join(directory, maskName), mask))
        ? [maskName, imageName]
        : [maskName],
  );
  return [DESCRIPTION_NAME, ...names];
}

/** The description of PNG drafts, and each mask that its overlay shows to be uncorrected. */
export async function recognizePngDrafts(directory: string): Promise<string[]> {
  const description = await readOwnDescription(directory, ({ classes }) =>
    [true, false].map((isFromModel) => formatDraftDescription(classes, isFromModel)),
  );
  if (!description) return [];
  const { classes } = description;
  const names = await recognizeSamples(
    directory,
    classes,
    async ({ stem, maskName, mask, imageName }) => {
      const overlayName = `overlays/${stem}.jpg`;
      const expected = await encodeJpeg(
        overlay(await readImage(join(directory, imageName)), mask, classes),
      );
      return (await hasContents(join(directory, overlayName), expected))
        ? [maskName, overlayName]
        : [];
    },
  );
  return [DESCRIPTION_NAME, ...names];
}
