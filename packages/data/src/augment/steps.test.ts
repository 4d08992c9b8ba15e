import { augment, randomFrom, resolveAugmentation } from '@seg/data';
import * as steps from '@seg/data/augment';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { blurImage } from './camera.js';

/** Red and green say where a pixel is, and so does its label, in coarser cells. */
function chart(width, height, channels = 3) {
  const data = new Uint8Array(width * height * channels).map((_, at) => {
    const pixel = Math.floor(at / channels);
    return [3 * (pixel % width), 3 * Math.floor(pixel / width), (pixel * 97) % 251, 7][
      at % channels
    ];
  });
  const labels = new Uint8Array(width * height).map(
    (_, at) => 20 * ((at % width) >> 3) + 2 * (Math.floor(at / width) >> 3),
  );
  return { image: { width, height, channels, data }, mask: { width, height, labels } };
}

const side = fc.integer({ min: 1, max: 80 });
const geometry = fc.subarray([
  steps.flip(),
  steps.flipVertically(),
  steps.quarterTurns(),
  steps.rotation(180),
  steps.scale(2),
  steps.elastic(20),
  steps.gridShuffle(),
]);

test('under any geometry, a label is that of the place which its pixel shows, or is ignored', () => {
  fc.assert(
    fc.property(
      side,
      side,
      fc.tuple(side, side),
      geometry,
      fc.nat(),
      (width, height, size, chosen, seed) => {
        const { image, mask } = steps.compose(...chosen, steps.crop(size))(
          chart(width, height),
          randomFrom(seed),
        );
        const cellsOf = (value) =>
          [-0.4, 0.4].map((slack) => Math.max(Math.round(value / 3 + slack), 0) >> 3);
        const fits = (label, at) =>
          cellsOf(image.data[3 * at]).includes(Math.floor(label / 20)) &&
          cellsOf(image.data[3 * at + 1]).includes((label % 20) / 2);
        expect(mask.labels.findIndex((label, at) => label !== 255 && !fits(label, at))).toBe(-1);
      },
    ),
    { seed: 3 },
  );
});

test('the quick path for RGB gives what the general one does', () => {
  fc.assert(
    fc.property(
      side,
      side,
      fc.tuple(side, side),
      geometry,
      fc.nat(),
      (width, height, size, chosen, seed) => {
        const [rgb, four] = [3, 4].map((channels) =>
          steps.compose(...chosen, steps.crop(size))(
            chart(width, height, channels),
            randomFrom(seed),
          ),
        );
        expect(
          rgb.image.data.findIndex(
            (value, at) => Math.abs(value - four.image.data[at + Math.floor(at / 3)]) > 3,
          ),
        ).toBe(-1);
        expect(
          rgb.mask.labels.filter((label, at) => label !== four.mask.labels[at]).length,
        ).toBeLessThanOrEqual(1 + 0.002 * size[0] * size[1]);
      },
    ),
    { seed: 4 },
  );
});

const sample = chart(50, 37);

test.for([
  ['hue', 90],
  ['gamma', 1],
  ['blur', 3],
  ['noise', 0.1],
  ['shadow', 0.6],
  ['brightness', 0.5],
  ['contrast', 0.5],
])('%s changes the photo by its seed, and nothing else', ([name, amount]) => {
  const before = structuredClone(sample);
  const [a, again, b] = [1, 1, 2].map((seed) =>
    steps.compose(steps[name](amount))(sample, randomFrom(seed)),
  );
  expect([a, a.mask, sample]).toEqual([again, sample.mask, before]);
  expect(a.image.data).not.toEqual(b.image.data);
  const off = { flip: false, quarterTurns: false, brightness: 0, contrast: 0, foreground: 0 };
  const byOption = [1, 2, 3, 4].map((seed) =>
    augment(
      sample,
      [37, 50],
      resolveAugmentation({ ...off, [name]: amount }),
      randomFrom(seed),
    ).image.data.join(),
  );
  expect(new Set(byOption).size).toBeGreaterThan(1);
});

test('blur is the Gaussian of libvips', async () => {
  const image = structuredClone(sample.image);
  const expected = await sharp(sample.image.data, { raw: image })
    .blur({ sigma: 1.5, precision: 'float', minAmplitude: 0.005 })
    .raw()
    .toBuffer();
  blurImage(image, 1.5);
  const isInner = (at) => at % 150 >= 12 && at % 150 < 138 && at >= 600 && at < 33 * 150;
  expect(
    expected.findIndex((value, at) => isInner(at) && Math.abs(value - image.data[at]) > 2),
  ).toBe(-1);
});

test('a third of a turn of hue moves each channel to the next, and noise has its deviation', () => {
  const flat = (data) => ({
    image: { width: data.length / 3, height: 1, channels: 3, data },
    mask: { width: data.length / 3, height: 1, labels: new Uint8Array(data.length / 3) },
  });
  expect([
    ...steps.compose(steps.hue(120))(flat(Uint8Array.of(200, 50, 10)), () => 1).image.data,
  ]).toEqual([10, 200, 50]);
  const { data } = steps.compose(steps.noise(0.1))(
    flat(new Uint8Array(999).fill(128)),
    () => 0.5,
  ).image;
  expect(Math.sqrt(data.reduce((sum, value) => sum + (value - 128) ** 2, 0) / 999)).toBeCloseTo(
    12.75,
    0,
  );
});
