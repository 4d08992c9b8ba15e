import type { LoadSegmenterOptions } from '@seg/predict';
import { loadSegmenter } from '@seg/predict/node';
import type { Defining, Running } from './common-options.js';
import { importDefinitions } from './definitions.js';

export type SegmenterArguments = Defining & Running & LoadSegmenterOptions;

export async function segmenterFrom(path: string, options: SegmenterArguments) {
  const { tile, resize, resizeFactor, overlap, flip, flipVertical, scales, eager } = options;
  const definitions = await importDefinitions(options.define);
  return loadSegmenter(path, {
    tile,
    resize,
    resizeFactor,
    overlap,
    flip,
    flipVertical,
    scales,
    eager,
    definitions,
  });
}
