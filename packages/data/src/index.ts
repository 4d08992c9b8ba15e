export { augment, drawAffineCrop, isAffineAugmentation } from './augment/augment.js';
export type { AffineCrop } from './augment/augment.js';
export { resolveAugmentation, type Augmentation } from './augment/options.js';
export { getCropSize, planAugmentation, type AugmentOption } from './augment/plan.js';
export {
  cropsPerImage,
  openBatches,
  type Batch,
  type BatchOptions,
  type BatchPlan,
  type BatchSource,
  type ByteBatch,
} from './batches.js';
export { classList, type Classes, type ClassInfo, type Color } from './classes.js';
export { joinSplits, pixelCounts, splitOf, validateSplit } from './dataset.js';
export type { Dataset, SampleInfo, Split, SplitName } from './dataset.js';
export { describeExtent, IGNORE, mirror } from './image.js';
export type { Extent, Image, Mask, Raster, Sample, Size } from './image.js';
export { splitNamed } from './layout/words.js';
export { comparable } from './layout/paths.js';
export { uniqueNames } from './layout/unique-names.js';
export { loadSample, type SampleConstraints } from './load-sample.js';
export { toLabels, type MaskEncoding } from './masks/encoding.js';
export { classesAsText, encodeMask, paletteOf } from './masks/png.js';
export { summarizeMask, type NamedSummary } from './masks/summary.js';
export type { RawMask } from './masks/values.js';
export { turnedExtent, turnUpright } from './orient.js';
export { overlay, OPACITY, type OverlayOptions } from './overlay.js';
export { checkPixels } from './limits.js';
export { bitsUsed, channelsOf, toImage } from './raster.js';
export { checkChannels, parseImage, type Pixels } from './pixels.js';
export { counted, type Problem } from './problem.js';
export { randomFrom, type Random } from './random.js';
export { resizedExtent, resizeImage, resizeMask, resizeSample } from './resample.js';
export {
  createRowResizer,
  triangleTaps,
  type Resize,
  type RowResizer,
  type Taps,
} from './resample.js';
export { firstRows, parseRowSource, rowsOf, type Rows, type RowSource } from './rows.js';
export { createSampler, type CropRequest } from './sampler.js';
export { syntheticPavement } from './synthetic.js';
