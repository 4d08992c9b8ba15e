import {
  augment,
  openBatches,
  randomFrom,
  resizeImage,
  resolveAugmentation,
  splitOf,
} from '@seg/data';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

/** Each pixel's value is its label, so any disagreement between the two shows. */
function sample(width, height, labelAt) {
  const labels = new Uint8Array(width * height).map((_, at) => labelAt(at));
  return { image: { width, height, channels: 1, data: labels }, mask: { width, height, labels } };
}
const untoned = resolveAugmentation({ brightness: 0, contrast: 0 });
const draws = (count, draw) => Array.from({ length: count }, (_, seed) => draw(randomFrom(seed)));

test('photo and mask move together, and only what lies outside is ignored', () => {
  const side = fc.integer({ min: 1, max: 14 });
  fc.assert(
    fc.property(side, side, side, fc.nat(), (width, height, crop, seed) => {
      const { image, mask } = augment(
        sample(width, height, (at) => at),
        [crop, crop],
        untoned,
        randomFrom(seed),
      );
      const real = [...mask.labels].filter((label) => label !== 255);
      expect(mask.labels.every((label, at) => label === 255 || label === image.data[at])).toBe(
        true,
      );
      expect(new Set(real).size).toBe(Math.min(width, crop) * Math.min(height, crop));
    }),
  );
});

test('flips and quarter turns give the eight symmetries of a square', () => {
  const seen = (options) =>
    new Set(
      draws(100, (random) =>
        augment(
          sample(2, 2, (at) => at),
          [2, 2],
          { ...untoned, ...options },
          random,
        ).mask.labels.join(''),
      ),
    );
  expect(seen({}).size).toBe(8);
  expect(seen({ flip: false })).toEqual(new Set(['0123', '1302', '3210', '2031']));
  expect(seen({ quarterTurns: false })).toEqual(new Set(['0123', '1032']));
});

test('under any turn, zoom and shuffle, each label stays on its own part of the photo', () => {
  const halves = sample(40, 40, (at) => (at % 40 < 20 ? 0 : 200));
  const options = { ...untoned, rotation: 180, scale: 1, gridShuffle: 0.5 };
  const crops = draws(50, (random) => augment(halves, [21, 26], options, random));
  for (const { image, mask } of crops) {
    expect(
      mask.labels.every((label, at) => label === 255 || Math.abs(label - image.data[at]) <= 100),
    ).toBe(true);
  }
  expect(new Set(crops.flatMap(({ mask }) => [...mask.labels]))).toEqual(new Set([0, 200, 255]));
  expect(new Set(crops.flatMap(({ image }) => [...image.data])).size).toBeGreaterThan(100);
});

test('a grid shuffle moves whole cells and loses no pixel', () => {
  const options = { ...untoned, flip: false, quarterTurns: false, gridShuffle: 1 };
  const { labels } = augment(
    sample(6, 3, (at) => at),
    [3, 6],
    options,
    randomFrom(0),
  ).mask;
  expect(labels.toSorted()).not.toEqual(labels);
  expect([...labels.toSorted()]).toEqual([...labels.keys()]);
  expect(labels.every((label, at) => at % 2 === 0 || label === labels[at - 1] + 1)).toBe(true);
});

test('crops favour the foreground', () => {
  const speck = sample(100, 100, (at) => Number(at === 2345));
  const hits = (foreground) =>
    draws(100, (random) => augment(speck, [10, 8], { ...untoned, foreground }, random)).filter(
      ({ mask }) => mask.labels.includes(1),
    ).length;
  expect(hits(1)).toBe(100);
  expect(hits(0)).toBeLessThan(10);
});

test('brightness stays within its range, and leaves labels alone', () => {
  const toned = draws(100, (random) =>
    augment(
      sample(1, 1, () => 100),
      [1, 1],
      { ...untoned, brightness: 0.2 },
      random,
    ),
  );
  const values = toned.map(({ image }) => image.data[0]);
  expect([Math.min(...values), Math.max(...values)]).toEqual([
    expect.closeTo(80, -1),
    expect.closeTo(120, -1),
  ]);
  expect(toned.every(({ mask }) => mask.labels[0] === 100)).toBe(true);
});

test('each epoch takes every sample once, and a batch depends only on its step', async () => {
  const split = splitOf([0, 1, 2, 3, 4, 5].map((label) => sample(1, 1, () => label)));
  const open = () => openBatches(split, { batch: 4, size: [1, 1], augment: untoned, seed: 3 });
  const batches = await Promise.all([0, 1, 2].map(open().get));
  const order = batches.flatMap(({ labels }) => [...labels]);
  for (const epoch of [order.slice(0, 6), order.slice(6)])
    expect(epoch.toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(order.slice(0, 6)).not.toEqual(order.slice(6));
  expect(await open().get(2)).toEqual(batches[2]);
});

test.for([
  [6, 2, 3],
  [5, 1, 5],
  [9, 3, 3],
])('a mosaic of %i has the same crops, in %i rows of %i', async ([batch, rows, columns]) => {
  const split = splitOf([0, 1, 2].map((nth) => sample(9, 9, (at) => 81 * nth + at)));
  const plan = { batch, size: [2, 3], augment: untoned, seed: 1 };
  const apart = await openBatches(split, plan).get(1);
  const joined = await openBatches(split, { ...plan, mosaic: true }).get(1);
  const channels = apart.shape[3];
  expect(joined.shape).toEqual([1, 2 * rows, 3 * columns, channels]);
  joined.labels.forEach((label, at) => {
    const [y, x] = [Math.floor(at / (3 * columns)), at % (3 * columns)];
    const from = 6 * (columns * (y >> 1) + Math.floor(x / 3)) + 3 * (y % 2) + (x % 3);
    expect([label, joined.pixels[at * channels]]).toEqual([
      apart.labels[from],
      apart.pixels[from * channels],
    ]);
  });
});

test('resizing gives what Pillow gives', () => {
  const resized = (data, width) => [
    ...resizeImage({ width: data.length, height: 1, channels: 1, data }, { width, height: 1 }).data,
  ];
  expect(resized([0, 100], 4)).toEqual([0, 25, 75, 100]);
  expect(resized([0, 70, 140, 210], 2)).toEqual([50, 160]);
});
