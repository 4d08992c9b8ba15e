import { classList, resizeImage, rowsOf } from '@seg/data';
import { Conv2d } from '@seg/layers';
import { createModel, defineModel, encodeModel } from '@seg/models';
import { createSegmenter, getInputExtent, loadSegmenter, measureTrainingScale } from '@seg/predict';
import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { predictResized } from './resized-rows.js';

const toExtent = ([width, height]) => ({ width, height });
const pointwise = defineModel({ name: 'pointwise', build: () => new Conv2d(3, 1, { size: 1 }) });

/** Marks pixels darker than 160, so a line that is blurred by too much shrinking disappears. */
function createDarknessModel(settings) {
  const model = createModel(pointwise, { classes: classList(2), tileSize: [64, 64], ...settings });
  model.settings.normalization = { mean: [160, 160, 160], deviation: [1, 1, 1] };
  model.network.weight.assign(tf.fill([1, 1, 3, 1], -0.1));
  model.network.bias.assign(tf.zeros([1]));
  return model;
}

/** A horizontal black line, 4 pixels thick, in every 32 rows. */
function createStripedImage(width, height) {
  const data = new Uint8Array(width * height).fill(255);
  for (let top = 14; top < height; top += 32) data.fill(0, top * width, (top + 4) * width);
  return { width, height, channels: 1, data };
}

/** Like a decoder, it reuses one array, and can only go forward. */
function streamImage({ data, ...shape }, missing) {
  const buffer = new Uint8Array(data.length);
  const rowLength = shape.width * shape.channels;
  let lastTop = 0;
  async function read(top, count) {
    expect(top).toBeGreaterThanOrEqual(lastTop);
    lastTop = top;
    buffer.set(data.subarray(top * rowLength, (top + count) * rowLength));
    return {
      data: buffer.subarray(0, count * rowLength),
      missing: missing?.subarray(top * shape.width, (top + count) * shape.width),
    };
  }
  return { ...shape, read };
}

async function collectRows(rows, key) {
  const parts = [];
  for await (const part of rows) parts.push([...part[key]]);
  return parts.flat();
}
const getMarkedFraction = ({ labels }) => labels.filter(Boolean).length / labels.length;

test.for([
  ['a training image', 200, [800, 600], [200, 150]],
  ['a portrait image', 200, [600, 800], [150, 200]],
  ['an image 1.25 times the largest', 200, [1250, 500], [200, 80]],
  ['a larger image', 200, [1260, 500], [315, 125]],
  ['a long strip', 200, [8000, 40], [2000, 10]],
  ['a downscaled frame', 200, [120, 90], [200, 150]],
  ['a small crop', 200, [100, 100], [25, 25]],
  ['a single pixel', 200, [1, 1], [1, 1]],
  ['a training image', [300, 200], [800, 600], [200, 300]],
  ['a mosaic', [300, 200], [1600, 1200], [400, 600]],
  ['an image that is only taller', [300, 200], [1000, 1000], [250, 500]],
])('the input size for %s, with resize %j', ([, resize, size, expected]) => {
  const trainingExtents = [
    [800, 600],
    [1000, 750],
    [800, 600],
  ].map(toExtent);
  const settings = { resize, scaling: measureTrainingScale(trainingExtents, resize) };
  expect(getInputExtent(settings, toExtent(size))).toEqual(toExtent(expected));
});

test('a mosaic gets the marked fraction of its tiles, from a saved model too', async () => {
  const [tile, mosaic] = [createStripedImage(64, 64), createStripedImage(384, 384)];
  const model = createDarknessModel({ resize: 32 });
  model.settings.scaling = measureTrainingScale([tile], 32);
  const load = async (options) =>
    loadSegmenter(await encodeModel(model), { definitions: [pointwise], ...options });
  const segmenter = await load();
  const prediction = await segmenter.predict(mosaic);
  expect(getMarkedFraction(await segmenter.predict(tile))).toBe(4 / 32);
  expect(getMarkedFraction(prediction)).toBe(4 / 32);
  const streamed = await collectRows(segmenter.predictRows(streamImage(mosaic)), 'labels');
  expect(Buffer.compare(Uint8Array.from(streamed), prediction.labels)).toBe(0);
  expect(getMarkedFraction(await (await load({ resize: 32 })).predict(mosaic))).toBe(0);
});

test('a model with no recorded scale resizes frames, and asks about a mosaic', async () => {
  const model = createDarknessModel({ resize: 16 });
  const segmenter = createSegmenter(model);
  const [frame, mosaic] = [createStripedImage(64, 64), createStripedImage(288, 64)];
  expect(await segmenter.predict(frame)).toEqual(
    await createSegmenter(model, { resize: 16 }).predict(frame),
  );
  await expect(segmenter.predict(mosaic)).rejects.toThrow(/288×64 .* Pass resizeFactor/);
  await expect(segmenter.predictRows(streamImage(frame)).next()).rejects.toThrow('resizeFactor');
  const scaled = createSegmenter(model, { resizeFactor: 0.5 });
  expect(getMarkedFraction(await scaled.predict(mosaic))).toBe(4 / 32);
  expect(model.settings.scaling).toBeUndefined();
});

test('pixels with no data draw no dark edge when the image is scaled', async () => {
  const missing = new Uint8Array(96 * 96).map((_, index) => index % 96 > index / 96);
  const image = { width: 96, height: 96, channels: 1, data: missing.map((flag) => 180 * !flag) };
  const segmenter = createSegmenter(createDarknessModel(), { resizeFactor: 0.25 });
  const labels = await collectRows(segmenter.predictRows(streamImage(image, missing)), 'labels');
  expect(labels).toEqual([...missing].map((flag) => 255 * flag));
});

/** A stand-in for the network: it yields its input, `step` rows at a time, from overlapping reads. */
const createIdentity = (step) =>
  async function* ({ width, height, read }) {
    for (let top = 0; top < height; top += step) {
      const { data } = await read(top, Math.min(step + 2, height - top));
      yield { values: Float32Array.from(data.subarray(0, step * width)) };
    }
  };

test('streamed resizing equals resizing the whole image and back', async () => {
  const length = fc.integer({ min: 1, max: 30 });
  const extents = fc.record({ width: length, height: length });
  await fc.assert(
    fc.asyncProperty(
      extents,
      extents,
      length,
      fc.boolean(),
      async (size, extent, step, isStreamed) => {
        const data = new Uint8Array(size.width * size.height).map((_, index) => index * 37);
        const image = { ...size, channels: 1, data };
        const source = () => (isStreamed ? streamImage(image) : rowsOf(image));
        const collect = (key) =>
          collectRows(predictResized(source(), extent, 1, createIdentity(step)), key);
        expect(Uint8ClampedArray.from(await collect('values')).join()).toBe(
          resizeImage(resizeImage(image, extent), size).data.join(),
        );
        expect(await collect('data')).toEqual([...data]);
      },
    ),
    { seed: 1 },
  );
});

test('an image past the pixel limit is read only a strip ahead of the output', async () => {
  const [width, height] = [4096, 100_000];
  let readEnd = 0;
  async function read(top, count) {
    readEnd = top + count;
    return { data: new Uint8Array(count * width) };
  }
  const segmenter = createSegmenter(createDarknessModel(), { resizeFactor: 1 / 8 });
  let rowCount = 0;
  for await (const { labels } of segmenter.predictRows({ width, height, channels: 1, read })) {
    rowCount += labels.length / width;
    if (rowCount >= 1000) break;
  }
  expect(rowCount).toBe(1000);
  expect(readEnd).toBeLessThanOrEqual(2048);
});
