import {
  compile,
  currentBackend,
  TooLargeError,
  type CompileOptions,
  type Pair,
} from '@seg/backend';
import { SegError, validateArgument, validateOptions } from '@seg/core';
import {
  checkChannels,
  IGNORE,
  parseImage,
  parseRowSource,
  rowsOf,
  type Pixels,
  type Rows,
  type RowSource,
} from '@seg/data';
import { INFERENCE } from '@seg/layers';
import { outputCount, type Model } from '@seg/models';
import type * as tf from '@tensorflow/tfjs-core';
import { averaged, checkAveraging, type Averaging } from './averaging.js';
import { decide } from './decide.js';
import { compileExported, isExported, type ExportedModel } from './exported.js';
import { assertDecodableDepth } from './frames/bit-depth.js';
import { frameOf, type Frame, type FrameContents, type Prediction } from './frames/frame.js';
import { createDeviceFrames } from './frames/on-device.js';
import { hostContents, imageDataOf } from './frames/on-host.js';
import { uprightBitmap } from './frames/upright.js';
import { MODEL, PREDICT_RULES, SEGMENTER_RULES } from './option-rules.js';
import { applyOverrides, type SettingOverrides } from './overrides.js';
import { canDecodeBitmaps, readImageSource } from './read-input.js';
import { tiledRunner, probabilitiesOf } from './run-tiles.js';
import { createSingleTileLabeler } from './single-tile.js';

/** The arrays last until the next rows are asked for. */
export interface PredictedRows extends Rows {
  /** 255 where there is no data. */
  labels: Uint8Array;
  probabilities: Float32Array;
}

export interface Segmenter<Of extends Model | ExportedModel = Model> {
  readonly model: Of;
  /**
   * Gives a mask of the image's own size. It takes pixels, or a file: by its path in Node, and by its
   * URL in a browser. There it also takes whatever `segment` does.
   */
  predict(
    image: Pixels | ImageBitmapSource | string | URL,
    options?: { probabilities?: boolean },
  ): Promise<Prediction>;
  /** For an image too large to hold: gives its mask some rows at a time, from the top down. */
  predictRows(source: RowSource): AsyncGenerator<PredictedRows>;
  /** In a browser: segments a file, an image, a canvas or a video's frame, on the GPU if there is one. */
  segment(source: ImageBitmapSource): Promise<Frame>;
  /** Frees the compiled graphs, and the model if this segmenter loaded it. */
  dispose(): void;
}

export interface SegmenterOptions
  extends Pick<CompileOptions, 'eager' | 'freezeVariables'>, Averaging, SettingOverrides {
  /** One tile size for every image, so that one graph is compiled. Smaller images are padded. */
  fixedTileSize?: Pair;
  /** The least pixels that neighbouring tiles share: 32 by default, or a quarter of a small tile. */
  overlap?: number;
}

export function createSegmenter<Of extends Model | ExportedModel>(
  model: Of,
  options: SegmenterOptions = {},
): Segmenter<Of> {
  validateArgument('createSegmenter', 'model', model, MODEL);
  validateOptions('createSegmenter', options, SEGMENTER_RULES);
  checkAveraging(options);
  const { eager, freezeVariables, fixedTileSize, overlap } = options;
  const settings = applyOverrides(model, options);
  const outputs = outputCount(settings.classes);
  const computeProbabilities = (pixels: tf.Tensor) =>
    averaged(
      (view) => probabilitiesOf((model as Model).forward(view, INFERENCE)[0]),
      pixels,
      options,
    );
  const ofTile = isExported(model)
    ? compileExported(model, options)
    : compile(computeProbabilities, { eager, freezeVariables });
  const tiled = tiledRunner(
    { settings: fixedTileSize ? { ...settings, tileSize: fixedTileSize } : settings },
    outputs,
    ofTile,
    { overlap, exact: isExported(model) || fixedTileSize !== undefined },
  );
  const onDevice = createDeviceFrames({ settings }, tiled);
  // It has a graph of its own, and `fixedTileSize` promises a single one.
  const singleTile =
    isExported(model) || fixedTileSize
      ? undefined
      : createSingleTileLabeler(settings, tiled, computeProbabilities, {
          eager,
          freezeVariables,
        });

  async function* predictRows(input: RowSource): AsyncGenerator<PredictedRows> {
    const source = parseRowSource('predictRows', input);
    checkChannels(source.channels, tiled.channels);
    let held = new Uint8Array();
    for await (const { values, ...rows } of tiled.rows(source)) {
      if (held.length < values.length / outputs) held = new Uint8Array(values.length / outputs);
      const labels = held.subarray(0, values.length / outputs);
      decide(values, outputs, settings.threshold, labels);
      for (let at = 0; rows.missing && at < labels.length; at++)
        if (rows.missing[at]) labels[at] = IGNORE;
      yield { ...rows, labels, probabilities: values };
    }
  }

  const predict: Segmenter['predict'] = async (input, predictOptions = {}) => {
    validateOptions('predict', predictOptions, PREDICT_RULES);
    const isLocation = typeof input === 'string' || input instanceof URL;
    const source = isLocation ? await readImageSource(input, settings) : input;
    if (canDecodeBitmaps() && !('data' in Object(source))) {
      const frame = await segment(source as ImageBitmapSource);
      return frame.read(predictOptions).finally(frame.dispose);
    }
    const image = parseImage('predict', source as Pixels);
    checkChannels(image.channels, tiled.channels);
    const { width, height } = image;
    const deviceLabels = predictOptions.probabilities ? undefined : await singleTile?.label(image);
    if (deviceLabels) return { width, height, labels: deviceLabels };
    const labels = new Uint8Array(width * height);
    const probabilities = predictOptions.probabilities && new Float32Array(labels.length * outputs);
    let done = 0;
    for await (const rows of predictRows(rowsOf(image))) {
      labels.set(rows.labels, done);
      if (probabilities) probabilities.set(rows.probabilities, done * outputs);
      done += rows.labels.length;
    }
    return { width, height, labels, ...(probabilities && { probabilities }) };
  };

  async function contentsOf(bitmap: ImageBitmap): Promise<FrameContents> {
    const { pictures } = currentBackend();
    try {
      if (pictures) return await onDevice.segment(bitmap, pictures);
    } catch (error) {
      if (!(error instanceof TooLargeError)) throw error;
    }
    const image = imageDataOf(bitmap);
    return hostContents(
      model,
      image,
      (await predict(image, { probabilities: true })).probabilities!,
    );
  }

  async function segment(source: ImageBitmapSource): Promise<Frame> {
    if (!canDecodeBitmaps()) {
      throw new SegError(
        'SEG_UNSUPPORTED',
        'segment needs createImageBitmap, which only browsers have. Use predict(image).',
      );
    }
    await assertDecodableDepth(source, model.settings.bits);
    const bitmap = await uprightBitmap(source);
    return frameOf(model, await contentsOf(bitmap).finally(() => bitmap.close()));
  }

  return {
    model,
    predict,
    predictRows,
    segment,
    dispose: () => [tiled, onDevice, singleTile].forEach((part) => part?.dispose()),
  };
}
