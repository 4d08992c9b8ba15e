export { checkDataset, type CheckOptions, type DatasetReport } from './check-dataset.js';
export { convertDataset, type Converted, type ConvertOptions } from './convert.js';
export { eachFile, type OnProgress } from './each-file.js';
export { extractFrames, type FrameOptions } from './extract-frames.js';
export { isInside, listFiles, problemList, readText } from './files.js';
export { encodeJpeg, encodePng, readExtent, readImage, thumbnailUrl } from './image-file.js';
export { listInputs, type Input } from './inputs.js';
export { decodeMask, readMaskClasses, readRawMask, writeMask } from './mask-file.js';
export {
  encodingOfMasks,
  listMasks,
  openMaskFolders,
  type MaskOptions,
  type MaskPairs,
} from './mask-folders.js';
export { openDataset, type FolderDataset } from './open-dataset.js';
export { pickDatasetOptions, type DatasetOptions } from './options.js';
export { prelabel, type Drafter, type Prelabelled, type PrelabelOptions } from './prelabel.js';
export { decodeRaster, explain } from './pictures/raster.js';
export { asFfmpegFile, isVideo, probeVideo, readFrames, startFfmpeg } from './video.js';
