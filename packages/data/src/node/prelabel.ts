import { readFile } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import {
  createRule,
  rules,
  SegError,
  validateArgument,
  validateLabels,
  validateMask,
  validateOptions,
  type OptionRules,
} from '@seg/core';
import { withOutputDirectory, type OutputDirectory } from '@seg/core/node';
import { classList, type ClassInfo } from '../classes.js';
import { describeExtent, type Image, type Mask } from '../image.js';
import { withoutExtension } from '../layout/paths.js';
import { highPassMask, type HighPassOptions } from '../prelabel/high-pass.js';
import { toImage } from '../raster.js';
import type { OnProgress } from './each-file.js';
import type { FrameOptions } from './extract-frames.js';
import { encodeJpeg, encodeLossless, readRaster } from './image-file.js';
import { listInputs, namedFrames, stripFrameNumber, type Input } from './inputs.js';
import { CLASSES_RULE, FRAME_OPTION_RULES, PATH_RULE } from './option-rules.js';
import { formatDraftDescription } from './output/descriptions.js';
import { checkDraftDescription } from './output/draft-description.js';
import { DRAFT_FORMATS } from './output/draft-formats.js';
import { DraftWriter, type DraftSource } from './output/draft-writer.js';
import { DESCRIPTION_NAME } from './output/incomplete-dataset.js';
import { isSameSize } from './sample-files.js';
import { isVideo } from './video.js';

/** Makes a first mask of a photo, as a model's segmenter does. */
export interface Drafter {
  classes: ClassInfo[];
  bits?: number;
  draft(image: Image): Mask | Promise<Mask>;
}

export interface PrelabelOptions extends FrameOptions, HighPassOptions {
  format?: 'png' | 'labelme';
  /** By default, a high-pass filter and an adaptive threshold look for cracks. */
  drafter?: Drafter;
  onProgress?: OnProgress;
}

export interface Prelabelled {
  drafts: { input: string; image: string; labels: string }[];
  /** Labels that `overwrite` did not replace, because a person wrote or corrected them. */
  kept: { input: string; labels: string }[];
  /** Inputs that could not be read. The others are still done. */
  failed: { input: string; reason: string }[];
}

const OPTION_RULES: OptionRules<PrelabelOptions> = {
  ...FRAME_OPTION_RULES,
  format: rules.oneOf(Object.keys(DRAFT_FORMATS)),
  radius: rules.number({ above: 0 }),
  threshold: rules.number({ above: 0 }),
  drafter: createRule(
    '{classes, draft}',
    (value) => CLASSES_RULE.test(Object(value).classes) && rules.function.test(Object(value).draft),
  ),
  onProgress: rules.function,
};

const createFilterDrafter = (options: HighPassOptions): Drafter => ({
  classes: classList(['background', 'crack']),
  draft: (image) => highPassMask(image, options),
});

function resolveDrafter({ drafter, radius, threshold }: PrelabelOptions): Drafter {
  if (!drafter) return createFilterDrafter({ radius, threshold });
  if (radius !== undefined || threshold !== undefined) {
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      'The options radius and threshold of prelabel configure the filter, and cannot be combined with drafter.',
    );
  }
  const classes = classList(drafter.classes);
  async function draft(image: Image): Promise<Mask> {
    const mask = await drafter!.draft(image);
    validateMask('prelabel', mask, 'draft');
    validateLabels('prelabel', mask.labels, classes.length);
    if (isSameSize(mask, image)) return mask;
    throw new SegError(
      'SEG_INVALID_SHAPE',
      `Invalid draft for prelabel: expected ${describeExtent(image)}, got ${describeExtent(mask)}.`,
    );
  }
  return { classes, bits: drafter.bits, draft };
}

/** A photo's own file is used where every labelling tool shows it the same way up. */
async function* readSources(
  input: Input,
  { every, drafter }: PrelabelOptions,
  usesInputImages: boolean,
): AsyncGenerator<DraftSource & { image: Image }> {
  if (isVideo(input.path)) {
    for await (const frame of namedFrames(input, every))
      yield { ...frame, copy: { bytes: await encodeJpeg(frame.image, 95), extension: '.jpg' } };
    return;
  }
  const raster = await readRaster(input.path);
  const source = { name: input.name, image: toImage(raster, drafter?.bits) };
  if (usesInputImages) yield source;
  else if (raster.orientation !== 1) yield { ...source, copy: await encodeLossless(source.image) };
  else
    yield {
      ...source,
      copy: { bytes: await readFile(input.path), extension: extname(input.path) },
    };
}

/** Checks that PNG drafts may be written, and returns the function that writes their description. */
async function prepareDescription(
  output: OutputDirectory,
  inputs: Input[],
  { classes }: Drafter,
  options: PrelabelOptions,
): Promise<() => Promise<void>> {
  const inputNames = new Set<string | undefined>(inputs.map(({ name }) => name));
  const staleNames = await checkDraftDescription(output, classes, (maskName) => {
    const name = withoutExtension(maskName.slice('masks/'.length));
    return (
      Boolean(options.overwrite) && (inputNames.has(name) || inputNames.has(stripFrameNumber(name)))
    );
  });
  return async () => {
    await output.remove(staleNames);
    if ((await output.getStatus(DESCRIPTION_NAME)) !== 'foreign')
      await output.write(
        DESCRIPTION_NAME,
        formatDraftDescription(classes, Boolean(options.drafter)),
      );
  };
}

/** Writes draft labels for a person to correct, with their photos, as a dataset. */
export async function prelabel(
  paths: string | string[],
  options: PrelabelOptions,
): Promise<Prelabelled> {
  validateArgument('prelabel', 'paths', paths, rules.union(PATH_RULE, rules.array(PATH_RULE)));
  validateOptions('prelabel', options, OPTION_RULES);
  validateArgument('prelabel', 'out', options.out, PATH_RULE);
  const { out, overwrite, onProgress } = options;
  const drafter = resolveDrafter(options);
  const format = DRAFT_FORMATS[options.format ?? 'png'];
  const isLabelMe = options.format === 'labelme';
  const inputPaths = [paths].flat();
  const usesInputImages =
    isLabelMe &&
    inputPaths.every((path) => [resolve(path), resolve(path, '..')].includes(resolve(out)));
  const resultDirectories = isLabelMe
    ? [out]
    : ['images', 'masks', 'overlays'].map((name) => join(out, name));
  const inputs = await listInputs(inputPaths, usesInputImages ? [] : resultDirectories);
  const recognizeFiles = (directory: string) =>
    format.recognizeFiles(directory, [createFilterDrafter({}), drafter]);

  return withOutputDirectory(out, { owner: 'prelabel', recognizeFiles }, async (output) => {
    const writer = new DraftWriter(output, format, overwrite);
    const writeDescription = isLabelMe
      ? undefined
      : await prepareDescription(output, inputs, drafter, options);
    for (const { path, name } of inputs) if (!isVideo(path)) await writer.checkLabels(name);
    const result: Prelabelled = { drafts: [], kept: [], failed: [] };

    async function draftInput(input: Input): Promise<void> {
      for await (const source of readSources(input, options, usesInputImages)) {
        if (!(await writer.checkLabels(source.name))) {
          result.kept.push({ input: input.path, labels: writer.getLabelPath(source.name) });
          continue;
        }
        const { image } = source;
        const mask = await drafter.draft(image);
        // Before the first mask, so that an interrupted run leaves a valid dataset.
        if (!result.drafts.length) await writeDescription?.();
        const { imagePath, labelPath } = await writer.write(source, input.path, {
          image,
          mask,
          classes: drafter.classes,
        });
        result.drafts.push({ input: input.path, image: imagePath, labels: labelPath });
      }
    }

    for (const [index, input] of inputs.entries()) {
      await draftInput(input).catch(({ message }) =>
        result.failed.push({ input: input.path, reason: message }),
      );
      onProgress?.(index + 1, inputs.length);
    }
    return result;
  });
}
