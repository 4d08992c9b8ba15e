import {
  classList,
  encodeMask,
  joinSplits,
  loadSample,
  openBatches,
  overlay,
  resizeImage,
  resizeMask,
  resizeSample,
  splitOf,
} from '@seg/data';
import { expect, test } from 'vitest';

const extent = { width: 3, height: 2 };
const image = { ...extent, channels: 1, data: Uint8Array.of(0, 50, 100, 150, 200, 250) };
const mask = { ...extent, labels: Uint8Array.of(0, 1, 0, 1, 255, 0) };

const createLazySplit = (...samples) => ({
  items: samples.map((_, index) => ({ ...extent, name: `road-${index}`, pixels: [3, 2] })),
  load: async (index) => samples[index],
});
const getBatch = (split, constraints) =>
  openBatches(split, { batch: 2, size: [2, 3], augment: [], seed: 0, ...constraints }).get(0);

const SAMPLE_CONSUMERS = {
  splitOf: (sample) => splitOf([sample]),
  loadSample: (sample) => loadSample(createLazySplit(sample), 0),
  openBatches: (sample) => getBatch(createLazySplit(sample)),
  overlay: (sample) => overlay(sample.image, sample.mask, 2),
  resizeSample: (sample) => resizeSample(sample, 6),
};

test.for([
  ['float pixels', { data: new Float32Array(6).fill(0.5) }, {}, /0 to 255, got .* Float32Array/],
  ['16-bit pixels', { data: new Uint16Array(6) }, {}, /0 to 255, got .* Uint16Array/],
  ['fractions in an array', { data: Array(6).fill(0.5) }, {}, /0 to 255, got \[0.5/],
  ['a wrong channel count', { channels: 3 }, {}, /expected 18 values .* got 6/],
  ['label -100', {}, { labels: Int32Array.of(0, 1, -100, 0, 0, 0) }, /255 to ignore .* got -100/],
  ['label 257', {}, { labels: Uint16Array.of(0, 1, 257, 0, 0, 0) }, /index 2: .* got 257/],
  ['a soft label', {}, { labels: new Float32Array(6).fill(0.5) }, /got 0.5/],
  ['too few labels', {}, { labels: new Uint8Array(5) }, /expected 6 values .* got 5/],
  ['a transposed mask', {}, { width: 2, height: 3 }, /expected 3×2, .* got 2×3/],
])(
  'every function that takes a sample throws on %s',
  async ([, imageFields, maskFields, message]) => {
    const sample = { image: { ...image, ...imageFields }, mask: { ...mask, ...maskFields } };
    for (const [name, consume] of Object.entries(SAMPLE_CONSUMERS))
      await expect(async () => consume(sample), name).rejects.toThrow(message);
  },
);

test('integer arrays and an image without channels give the batch that bytes give', async () => {
  const sample = {
    image: { ...extent, data: Int32Array.from(image.data) },
    mask: { ...extent, labels: Float32Array.from(mask.labels) },
  };
  const expected = await getBatch(splitOf([{ image, mask }]));
  expect(await getBatch(splitOf([sample]))).toEqual(expected);
  expect(await getBatch(createLazySplit(sample))).toEqual(expected);
});

test('a label outside the class list is reported with its sample', async () => {
  const split = createLazySplit({ image, mask: { ...mask, labels: mask.labels.with(3, 2) } });
  await expect(getBatch(split, { classCount: 2 })).rejects.toThrow(
    /"road-0" at index 3: expected an integer from 0 to 1, .* got 2/,
  );
});

test('a label outside the class list is reported before any batch, if the items count it', () => {
  const split = splitOf([
    { image, mask },
    { image, mask: { ...mask, labels: mask.labels.with(3, 4) } },
  ]);
  expect(() => getBatch(split, { classCount: 2 })).toThrow(/"sample 1": .* 0 to 1, .* got 4/);
});

test('encodeMask takes class names and integer labels', () => {
  const names = ['road', 'crack'];
  expect(encodeMask({ ...mask, labels: Int32Array.from(mask.labels) }, names)).toEqual(
    encodeMask(mask, classList(names)),
  );
});

test('gray and RGBA samples become RGB for a color model, and otherwise cannot be mixed', async () => {
  const rgba = { ...extent, data: new Uint8Array(24).map((_, index) => image.data[index >> 2]) };
  const split = createLazySplit({ image, mask }, { image: rgba, mask });
  const rgb = [...image.data].flatMap((value) => [value, value, value]);
  expect([...(await getBatch(split, { channels: 3 })).pixels]).toEqual([...rgb, ...rgb]);
  await expect(getBatch(split)).rejects.toThrow('All images need one channel count');
  await expect(getBatch(split, { channels: 4 })).rejects.toThrow('4 channels; "road-0" has 1');
});

test('a sample must have the size that its item states', async () => {
  const split = createLazySplit(resizeSample({ image, mask }, 6));
  await expect(loadSample(split, 0)).rejects.toThrow('expected 3×2, the size of split.items[0]');
});

test('overlay takes class names or a count', () => {
  const expected = overlay(image, mask, classList(2));
  expect(overlay(image, mask, ['road', 'crack'])).toEqual(expected);
  expect(overlay(image, mask, 2)).toEqual(expected);
  expect(expected).not.toEqual(overlay(image, mask, []));
});

test.for([
  [() => overlay(image, mask), 'Invalid classes for overlay'],
  [() => overlay(image, mask, 2, { opacity: 55 }), '≤ 1, got 55'],
  [() => overlay(image, mask, 2, { opacty: 1 }), 'Did you mean opacity?'],
  [() => classList('road,crack'), 'Invalid classes for classList'],
  [() => classList(['a', { name: 'b', color: '#f00' }]), 'classes[1].color'],
  [() => resizeImage(image, [4, 6]), 'expected {width, height}'],
  [() => resizeMask(mask, { width: 1.5, height: 1 }), 'expected {width, height}'],
  [() => splitOf({ image, mask }), 'expected an array of {image, mask}'],
  [() => joinSplits([[{ image, mask }]]), 'splitOf(samples)'],
  [() => getBatch(splitOf([{ image, mask }]), { batchSize: 2 }), 'Did you mean batch?'],
])('invalid argument %# is named', ([call, message]) => {
  expect(call).toThrow(message);
});
