import { getDevice, type Pair } from '@seg/backend';
import type { Sample, Split } from '@seg/data';
import type { Scores } from '@seg/metrics';
import type { Model } from '@seg/models';
import { createSegmenter, evaluate, getInputExtent, TILE_MULTIPLE } from '@seg/predict';
import type { EvaluateOptions, Segmenter } from '@seg/predict';
import { countDatasetBytes } from './input/device-dataset.js';

/** On a GPU each input shape costs seconds of compilation. Two cover landscape and portrait. */
const MAX_TILE_SHAPES = 2;
const MAX_CACHE_BYTES = 2 ** 29;

/** Scores a model on one split, with the weights that it has at each call. */
export interface Validator {
  validate(options: EvaluateOptions): Promise<Scores>;
  dispose(): void;
}

/** Keeps the decoded samples of `split`, if all of them fit in `MAX_CACHE_BYTES`. */
function cacheSamples(split: Split, channels: number): Split {
  if (countDatasetBytes(split, channels) > MAX_CACHE_BYTES) return split;
  const samples: Promise<Sample>[] = [];
  return { items: split.items, load: (index) => (samples[index] ??= split.load(index)) };
}

/** One tile size for all images of `split`, if they have more than `MAX_TILE_SHAPES` sizes. */
function chooseFixedTileSize({ settings }: Model, { items }: Split): Pair | undefined {
  const sizes = items.map((item) => {
    const { height, width } = getInputExtent(settings, item);
    return [height, width].map((length) => Math.ceil(length / TILE_MULTIPLE) * TILE_MULTIPLE);
  });
  if (new Set(sizes.map(String)).size <= MAX_TILE_SHAPES) return undefined;
  return settings.tileSize.map((maxLength, axis) => {
    const lengths = sizes.map((size) => size[axis]).sort((a, b) => a - b);
    return Math.min(lengths[lengths.length >> 1], maxLength);
  }) as Pair;
}

/**
 * A segmenter for the images of `split`. On a GPU its graphs read the weights at each call and have
 * few shapes, so they stay valid, and stay in the backend's program cache, as the model trains.
 */
export function createSplitSegmenter(model: Model, split: Split, eager?: boolean): Segmenter {
  if (getDevice().kind === 'cpu') return createSegmenter(model, { eager });
  const fixedTileSize = chooseFixedTileSize(model, split);
  return createSegmenter(model, { eager, freezeVariables: false, fixedTileSize });
}

/**
 * On a CPU, each validation compiles a graph with the weights folded in, and frees it. On a GPU,
 * compiling and decoding take longer than predicting, so both are done once for the whole run.
 */
export function createValidator(model: Model, split: Split, eager?: boolean): Validator {
  if (getDevice().kind === 'cpu') {
    return {
      validate(options) {
        const segmenter = createSplitSegmenter(model, split, eager);
        return evaluate(segmenter, split, options).finally(segmenter.dispose);
      },
      dispose() {},
    };
  }
  const segmenter = createSplitSegmenter(model, split, eager);
  const cached = cacheSamples(split, model.settings.normalization.mean.length);
  return {
    validate: (options) => evaluate(segmenter, cached, options),
    dispose: segmenter.dispose,
  };
}
