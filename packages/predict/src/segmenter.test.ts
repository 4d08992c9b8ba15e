import { classList, syntheticPavement } from '@seg/data';
import { Conv2d, Module } from '@seg/layers';
import { createModel, defineModel, encodeModel } from '@seg/models';
import { createInspector, createSegmenter, loadSegmenter, overlay } from '@seg/predict';
import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../scripts/testing/oracle.js';
import { tileSide } from './tiles.js';

/** It sees one pixel at a time, so tiling must not change what it gives. */
const pointwise = defineModel({
  name: 'pointwise',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 1 }),
});
const create = (settings) => createModel(pointwise, { classes: classList(3), ...settings });
const predict = (image, settings) =>
  createSegmenter(create(settings)).predict(image, { probabilities: true });
const { image } = syntheticPavement(0, { width: 201, height: 139 });

test('tiles cover any side with weights that sum to 1', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 800 }),
      fc.option(fc.nat(300), { nil: undefined }),
      fc.boolean(),
      (side, longest, overlap, exact) => {
        const { length, tiles } = tileSide(side, longest, { overlap, exact });
        const totals = new Float64Array(side);
        for (const { start, weights } of tiles)
          weights.forEach((weight, at) => (totals[start + at] += weight));
        expect(totals.every((total) => Math.abs(total - 1) < 1e-5)).toBe(true);
        if (exact) expect(length).toBe(longest);
        else expect(length).toBeLessThan(longest + 32);
        expect(
          tiles.every(({ start, weights }) => start >= 0 && start + weights.length <= side),
        ).toBe(true);
      },
    ),
  );
});

test("tiled or whole, a prediction is the model's own softmax", async () => {
  const [logits] = create().forward(tf.tensor([...image.data], [1, 139, 201, 3]), {
    training: false,
  });
  for (const tileSize of [
    [768, 768],
    [64, 96],
  ]) {
    const { probabilities, labels } = await predict(image, { tileSize });
    await expectClose(probabilities, tf.softmax(logits).dataSync());
    expect([...labels]).toEqual([...tf.argMax(logits, 3).dataSync()]);
  }
});

const local = defineModel({
  name: 'local',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 5 }),
});

test('with a model that sees only its neighbours, and enough overlap, tiles agree with the whole', async () => {
  const run = (tileSize, options) =>
    createSegmenter(createModel(local, { classes: classList(3), tileSize }), options).predict(
      image,
      { probabilities: true },
    );
  const [whole, tiled] = [await run([768, 768]), await run([96, 96], { overlap: 48 })];
  expect(
    whole.probabilities.findIndex((value, at) => Math.abs(value - tiled.probabilities[at]) > 1e-3),
  ).toBe(-1);
});

test('flips average the mirrored predictions, and scales those of a scaled tile', async () => {
  const model = createModel(local, { classes: classList(2) });
  const square = syntheticPavement(0, { width: 32, height: 32 }).image;
  const x = tf.tensor([...square.data], [1, 32, 32, 3]);
  const of = (pixels) => tf.sigmoid(model.forward(pixels, { training: false })[0]);
  const scaled = (pixels, side) => tf.image.resizeBilinear(pixels, [side, side], false, true);
  const flipped = (...axes) => tf.reverse(of(tf.reverse(x, axes)), axes);
  for (const [options, views] of [
    [{ flip: true }, [of(x), flipped(2)]],
    [{ flip: true, flipVertical: true }, [of(x), flipped(1), flipped(2), flipped(1, 2)]],
    [{ scales: [1, 1.5] }, [of(x), scaled(of(scaled(x, 48)), 32)]],
  ]) {
    const { probabilities } = await createSegmenter(model, options).predict(square, {
      probabilities: true,
    });
    await expectClose(probabilities, tf.mean(tf.stack(views), 0).dataSync());
  }
});

test("two classes follow the model's threshold", async () => {
  const { probabilities } = await predict(image, { classes: classList(2) });
  const threshold = probabilities.toSorted()[10_000];
  const { labels } = await predict(image, { classes: classList(2), threshold });
  expect(labels).toEqual(Uint8Array.from(probabilities, (value) => value > threshold));
});

test('a model that resizes still answers at the size of the photo', async () => {
  const data = new Uint8Array(90 * 60 * 3).fill(255, 90 * 30 * 3);
  const halves = { width: 90, height: 60, channels: 3, data };
  const [full, small] = [await predict(halves), await predict(halves, { resize: 30 })];
  expect(small).toMatchObject({ width: 90, height: 60 });
  for (const part of [[0, 900], [-900]])
    await expectClose(small.probabilities.slice(...part), full.probabilities.slice(...part));
});

test('grey and RGBA give what RGB gives, down to one pixel', async () => {
  const pixel = (...data) => predict({ width: 1, height: 1, data: Uint8Array.from(data) });
  expect(await pixel(90)).toEqual(await pixel(90, 90, 90));
  expect(await pixel(10, 20, 30, 255)).toEqual(await pixel(10, 20, 30));
  await expect(pixel(1, 2)).rejects.toThrow('3 channels; this one has 2');
});

test('a loaded segmenter leaves no tensors behind', async () => {
  const bytes = await encodeModel(create());
  const before = tf.memory().numTensors;
  const segmenter = await loadSegmenter(`data:;base64,${Buffer.from(bytes).toString('base64')}`, {
    definitions: [pointwise],
  });
  await segmenter.predict(image);
  segmenter.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('pictures of a feature map and of the levels line up with the photo, through tiles and padding', async () => {
  class Brightness extends Module {
    grey = new Conv2d(3, 1, { size: 1, init: 'zeros' });
    forward(x) {
      const logits = tf.mul(tf.sub(this.grey.forward(x), 9), 100);
      return [logits, tf.neg(logits)];
    }
  }
  const definition = defineModel({
    name: 'bright',
    sizeMultiple: 128,
    features: { Y: 'grey' },
    build: () => new Brightness(),
  });
  const model = createModel(definition, { classes: classList(2), tileSize: [64, 64] });
  model.network.grey.weight.assign(tf.ones([1, 1, 3, 1]));
  model.network.grey.bias.assign(tf.tensor([9]));
  const lit = Array.from({ length: 90 * 70 }, (_, at) => at % 90 >= 50 && at >= 90 * 20);
  const inspector = createInspector(model, { features: ['Y'], levels: true });
  const pictures = await inspector.inspect({
    width: 90,
    height: 70,
    data: Uint8Array.from(lit, (on) => 255 * on),
  });
  expect(inspector.names).toEqual(['Y', 'level-1', 'level-2']);
  const reds = pictures.map(({ data }) => [...data].filter((_, at) => at % 3 === 0));
  expect(reds).toEqual(
    [
      [0x44, 0xfd],
      [0, 255],
      [255, 0],
    ].map(([off, on]) => lit.map((is) => (is ? on : off))),
  );
});

test('an overlay tints classes, and leaves background and ignored pixels clear', () => {
  const photo = { width: 3, height: 1, data: Uint8Array.of(100, 100, 100) };
  const classes = [{ color: [0, 0, 0] }, { color: [200, 0, 100] }];
  const { data } = overlay(photo, { ...photo, labels: [0, 1, 255] }, classes, { opacity: 0.5 });
  expect([...data]).toEqual([100, 100, 100, 150, 50, 100, 100, 100, 100]);
});
