import { compile, seededRandom } from '@seg/backend';
import { createRule, rules, SegError, validateOptions, type OptionRules } from '@seg/core';
import { openBatches, resolveAugmentation, type Dataset, type Split } from '@seg/data';
import { INFERENCE } from '@seg/layers';
import type { Scores } from '@seg/metrics';
import type { Model } from '@seg/models';
import { encodeOnnx, modelToOnnx, type ExportOptions } from '@seg/onnx';
import { openSession, quantize, type Quantized, type QuantizeOptions } from '@seg/onnx/node';
import * as tf from '@tensorflow/tfjs-core';
import { evaluate } from '../evaluate.js';
import { owningSegmenter } from '../load.js';
import { openOnnx } from './onnx-model.js';

/** Of the largest logit. Rounding alone comes to about a thousandth of this. */
const LARGEST_GAP = 0.01;
/** Calibration takes crops of about this many pixels in all, and scoring photos of this many at most. */
const [CALIBRATION_PIXELS, SCORED_PIXELS] = [4e6, 16e6];
const [FEWEST_CROPS, MOST_CROPS] = [8, 64];

export interface ExportModelOptions
  extends ExportOptions, Pick<QuantizeOptions, 'symmetric' | 'onProgress'> {
  int8?: boolean;
  /** For int8: its training photos set the ranges, and its validation photos score the result. */
  calibrate?: Dataset;
  /** How far int8 may move the IoU on those: 0.003 by default. */
  maxLoss?: number;
}

const OPTION_RULES: OptionRules<ExportModelOptions> = {
  size: rules.size(),
  int8: rules.boolean,
  calibrate: createRule('a dataset, as openDataset returns it', (value) =>
    rules.object.test(Object(value).splits),
  ),
  maxLoss: rules.number({ min: 0 }),
  symmetric: rules.boolean,
  onProgress: rules.function,
};

export interface Exported {
  bytes: Uint8Array;
  size: number[];
  /** The largest difference of a logit from the source model's, in float32, on one tile. */
  gap: number;
  int8?: Omit<Quantized, 'bytes'> & { photos: number; before: Scores; after: Scores };
}

async function checkedGap(
  model: Model,
  bytes: Uint8Array,
  pixels: Float32Array,
  shape: number[],
): Promise<number> {
  const session = await openSession(bytes);
  const [found] = await session.run([pixels]).finally(session.close);
  const forward = compile((x: tf.Tensor) => model.forward(x, INFERENCE)[0]);
  const input = tf.tensor(pixels, shape);
  const logits = await forward(input).finally(() =>
    [input, forward].forEach((part) => part.dispose()),
  );
  const expected = await logits.data<'float32'>().finally(() => logits.dispose());
  const gap = expected.reduce((most, value, at) => Math.max(most, Math.abs(value - found[at])), 0);
  const largest = expected.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (gap <= LARGEST_GAP * largest) return gap;
  throw new Error(
    `The export does not agree with its model: a logit differs by ${gap}, where the largest is ${largest}.`,
  );
}

/** Plain crops, half of them on the foreground. */
async function cropsOf(
  split: Split,
  { settings }: Model,
  size: [number, number],
): Promise<Float32Array[]> {
  const count = Math.min(
    Math.max(Math.round(CALIBRATION_PIXELS / size[0] / size[1]), FEWEST_CROPS),
    MOST_CROPS,
  );
  const augment = resolveAugmentation({
    foreground: 0.5,
    flip: false,
    quarterTurns: false,
    brightness: 0,
    contrast: 0,
  });
  const batches = openBatches(split, { batch: 1, size, resize: settings.resize, augment, seed: 0 });
  const crops = [];
  try {
    while (crops.length < count)
      crops.push(new Float32Array((await batches.get(crops.length)).pixels));
  } finally {
    await batches.close();
  }
  return crops;
}

/** Evenly spread photos of a split, as many as are quick to score. */
function thinned(split: Split): Split {
  const pixels = split.items.reduce((sum, { width, height }) => sum + width * height, 0);
  const step = Math.ceil(pixels / SCORED_PIXELS);
  return {
    items: split.items.filter((_, at) => at % step === 0),
    load: (at) => split.load(at * step),
  };
}

async function score(bytes: Uint8Array, split: Split): Promise<Scores> {
  const segmenter = owningSegmenter(await openOnnx(bytes));
  return evaluate(segmenter, split).finally(segmenter.dispose);
}

/** A model as ONNX, run on ONNX Runtime and checked against the model on the current backend. */
export async function exportModel(
  model: Model,
  options: ExportModelOptions = {},
): Promise<Exported> {
  validateOptions('exportModel', options, OPTION_RULES);
  const { int8, calibrate, maxLoss = 0.003, symmetric, onProgress } = options;
  const { train, val = train } = calibrate?.splits ?? {};
  if (!int8 && (calibrate || symmetric || options.maxLoss !== undefined))
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      'The options calibrate, symmetric and maxLoss of exportModel require int8: true.',
    );
  if (int8 && !train?.items.length)
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      'The option int8 of exportModel requires calibrate, a dataset with a train split.',
    );

  const graph = await modelToOnnx(model, { size: options.size });
  const bytes = encodeOnnx(graph);
  const shape = graph.inputs[0].shape!;
  const size: [number, number] = [shape[1], shape[2]];
  if (!int8) {
    const random = seededRandom(0);
    const noise = new Float32Array(tf.util.sizeFromShape(shape)).map(() => 255 * random());
    return { bytes, size, gap: await checkedGap(model, bytes, noise, shape) };
  }

  const samples = await cropsOf(train!, model, size);
  const gap = await checkedGap(model, bytes, samples[0], shape);
  const photos = thinned(val!);
  const before = await score(bytes, photos);
  let after = before;
  async function accepts(candidate: Uint8Array): Promise<boolean> {
    const scores = await score(candidate, photos);
    // A gain counts too: it is luck, and says as much of how far the model has moved.
    const isNear = Math.abs((scores.iou ?? 1) - (before.iou ?? 1)) <= maxLoss;
    if (isNear) after = scores;
    return isNear;
  }
  const { bytes: small, ...layers } = await quantize(graph, {
    samples,
    accepts,
    symmetric,
    onProgress,
  });
  return {
    bytes: small,
    size,
    gap,
    int8: { ...layers, photos: photos.items.length, before, after },
  };
}
