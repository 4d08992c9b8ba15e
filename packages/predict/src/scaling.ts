import { SegError } from '@seg/core';
import { describeExtent, resizedExtent, type Extent, type Resize } from '@seg/data';
import type { ModelSettings } from '@seg/models';

type Range = [min: number, max: number];
type TrainingScale = Extract<ModelSettings['scaling'], { mode: 'training' }>;

/** An image is large if it exceeds the largest training image by more than this ratio. */
const LARGE_RATIO = 1.25;
/** A crop is smaller than the smallest training image by more than this ratio. */
const CROP_RATIO = 2;
const ASPECT_RATIO_TOLERANCE = 1.02;

/**
 * For a model with no record of its training images, the most by which `resize` may shrink an image.
 * A streamed image is probably an orthomosaic. One in memory is probably a camera's frame, unless it
 * is longer than any is.
 */
const MAX_UNRECORDED_SHRINK = { streamed: 3, inMemory: 16 };
const MAX_CAMERA_DIMENSION = 10_000;

const getLongerDimension = ({ width, height }: Extent): number => Math.max(width, height);
const getShorterDimension = ({ width, height }: Extent): number => Math.min(width, height);
const getAspectRatio = (extent: Extent): number =>
  getLongerDimension(extent) / getShorterDimension(extent);

/**
 * The `scaling` setting of a model that is trained on images of `extents` with `resize`: their range
 * of sizes, and the median factor by which they are scaled. Without `resize` there is none.
 */
export function measureTrainingScale(
  extents: Extent[],
  resize: Resize | undefined,
): TrainingScale | undefined {
  if (resize === undefined) return undefined;
  const sortValues = (getValue: (extent: Extent) => number) =>
    extents.map(getValue).sort((a, b) => a - b);
  function getRange(getValue: (extent: Extent) => number): Range {
    const values = sortValues(getValue);
    return [values[0], values.at(-1)!];
  }
  const getMedianFactor = (axis: 0 | 1) =>
    sortValues((extent) =>
      Array.isArray(resize)
        ? resize[axis] / [extent.height, extent.width][axis]
        : resize / getLongerDimension(extent),
    )[extents.length >> 1];
  return {
    mode: 'training',
    factor: [getMedianFactor(0), getMedianFactor(1)],
    longer: getRange(getLongerDimension),
    shorter: getRange(getShorterDimension),
    aspectRatio: getRange(getAspectRatio),
  };
}

/**
 * Whether an image is a whole frame like those of training, rather than a mosaic or a crop. A small
 * image of their aspect ratio counts as a downscaled frame.
 */
function isLikeTrainingImages(extent: Extent, scale: TrainingScale, resize: Resize): boolean {
  const dimensions: [number, Range][] = [[getLongerDimension(extent), scale.longer]];
  // With a single number, the longer dimension alone determines the scale.
  if (Array.isArray(resize)) dimensions.push([getShorterDimension(extent), scale.shorter]);
  if (dimensions.some(([length, [, max]]) => length > LARGE_RATIO * max)) return false;
  if (dimensions.every(([length, [min]]) => length >= min / CROP_RATIO)) return true;
  const [aspectRatio, [min, max]] = [getAspectRatio(extent), scale.aspectRatio];
  return aspectRatio >= min / ASPECT_RATIO_TOLERANCE && aspectRatio <= max * ASPECT_RATIO_TOLERANCE;
}

/** Throws if `resize` would shrink `extent` so much that it is probably unlike the training images. */
function assertPlausibleResize(extent: Extent, resize: Resize, isStreamed: boolean): void {
  const dimensions = [resize].flat();
  const shrink = getLongerDimension(extent) / Math.max(...dimensions);
  const isFrame = !isStreamed && getLongerDimension(extent) <= MAX_CAMERA_DIMENSION;
  if (shrink <= MAX_UNRECORDED_SHRINK[isFrame ? 'inMemory' : 'streamed']) return;
  throw new SegError(
    'SEG_INVALID_MODEL',
    `The model resizes images to ${dimensions.join('×')}, which would shrink this ` +
      `${describeExtent(extent)} image ${shrink.toFixed(1)} times, and it has no record of the ` +
      `scale that it was trained at. Pass resizeFactor (--resize-factor): ${Math.max(...dimensions)} ` +
      'divided by the longer dimension of the training images. If this image is a whole frame like ' +
      `those, pass resize (--resize ${dimensions.join('x')}).`,
  );
}

/** The factors for height and width, or nothing if `settings.resize` decides. */
export function getScaleFactor(
  { resize, scaling }: ModelSettings,
  extent: Extent,
  isStreamed = false,
): [number, number] | undefined {
  if (scaling?.mode === 'factor') return [scaling.factor, scaling.factor];
  if (resize === undefined || scaling?.mode === 'resize') return undefined;
  if (scaling) return isLikeTrainingImages(extent, scaling, resize) ? undefined : scaling.factor;
  assertPlausibleResize(extent, resize, isStreamed);
  return undefined;
}

/**
 * The size at which a model sees an image of `extent`. Images like those of training get its
 * `resize`. Larger ones and small crops get the scale that `resize` gave the training images.
 *
 * @param isStreamed Whether the image is read by rows, rather than held in memory.
 */
export function getInputExtent(
  settings: ModelSettings,
  extent: Extent,
  isStreamed = false,
): Extent {
  const factor = getScaleFactor(settings, extent, isStreamed);
  if (!factor) return resizedExtent(extent, settings.resize);
  const [height, width] = [extent.height, extent.width].map((length, axis) =>
    Math.max(Math.round(length * factor[axis]), 1),
  );
  return { width, height };
}
