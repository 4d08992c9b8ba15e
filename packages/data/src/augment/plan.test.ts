import { getCropSize, openBatches, planAugmentation, randomFrom } from '@seg/data';
import { resizeSample, splitOf, syntheticPavement } from '@seg/data';
import * as steps from '@seg/data/augment';
import { expect, test } from 'vitest';

const { brightness, compose, crop, edit, flip, noise, rotation, scale, sometimes } = steps;
const SIZE = [8, 12];
const sample = syntheticPavement(0, { width: 12, height: 8 });

async function getBatch(option) {
  const augment = planAugmentation('fit', option, SIZE);
  const plan = { batch: 4, size: SIZE, augment, seed: 0, classCount: 2 };
  return openBatches(splitOf([sample]), plan).get(0);
}
const invert = (data) => Uint8Array.from(data, (value) => 255 - value);

test('a pipeline, nested arrays and an uncalled flip give the batch of the flat list', async () => {
  const expected = await getBatch([flip(), noise(0.1)]);
  expect(expected).not.toEqual(await getBatch([]));
  for (const option of [
    compose(flip(), noise(0.1)),
    compose([flip(), noise(0.1)]),
    [compose(flip()), [noise(0.1), crop(SIZE)]],
    [flip, noise(0.1)],
  ])
    expect(await getBatch(option)).toEqual(expected);
  expect(await getBatch(noise(0.1))).toEqual(await getBatch([noise(0.1)]));
});

test('false turns augmentation off, and amounts replace only their own defaults', async () => {
  expect(await getBatch(false)).toEqual(await getBatch([]));
  expect(
    planAugmentation('fit', { hue: 5, scale: undefined }, SIZE, { hue: 9, scale: 0.5 }),
  ).toMatchObject({ hue: 5, scale: 0.5, flip: true });
});

test('what an edit returns is used, as if it had been changed in place', async () => {
  const run = (change) => getBatch([edit(change), noise(1), brightness(0.2)]);
  const expected = await run(({ image }) => image.data.set(invert(image.data)));
  expect(expected).not.toEqual(await run(() => {}));
  for (const change of [
    ({ image, mask }) => ({ image: { ...image, data: invert(image.data) }, mask }),
    ({ image }) => ({ image: { ...image, data: invert(image.data) } }),
    ({ image }) => ({ ...image, data: invert(image.data) }),
    ({ image }) => (image.data = invert(image.data)),
  ])
    expect(await run(change)).toEqual(expected);
});

test('later steps do not change a sample that an edit returned', () => {
  const returned = structuredClone(sample);
  compose(
    edit(() => returned),
    noise(1),
    steps.gridShuffle(),
  )(sample, randomFrom(0));
  expect(returned).toEqual(sample);
});

test('the size of a crop step can be read from any form of the option', () => {
  expect(getCropSize('fit', compose(flip(), sometimes(0.5, crop(6))))).toEqual([6, 6]);
  expect(getCropSize('fit', [flip()])).toBeUndefined();
  expect(getCropSize('fit', { flip: true })).toBeUndefined();
});

test.for([
  [() => [noise], /augment\[0\] for fit: .* the function noise\. Call/],
  [() => sometimes(0.5, noise), /for sometimes: .* the function noise/],
  [() => (input) => input, /wrap a function of your own: edit/],
  [() => ['flip'], /expected a step .* got "flip"/],
  [() => 'flip', /Invalid augment for fit/],
  [() => new Set([flip()]), /got an instance of Set/],
  [() => ({ horizontalFlip: true }), /Did you mean flip\?/],
  [() => [crop([4, 4])], /Pass size: \[4, 4\]/],
  [() => crop(SIZE, { forground: 1 }), /Did you mean foreground\?/],
  [() => noise(), /maxStd for noise: .* got undefined/],
  [() => noise(25), /≤ 1, got 25/],
  [() => rotation({ limit: 10 }), /degrees for rotation/],
  [() => scale(0.5, 2), /Too many arguments for scale/],
  [() => flip(0.3), /sometimes\(0.3, flip/],
  [() => sometimes(flip()), /probability for sometimes/],
  [() => edit(async () => {}), /got an instance of Promise/],
  [() => edit(({ image }) => invert(image.data)), /returns \{image, mask\}/],
  [() => edit(({ image }) => (image.data = Float32Array.from(image.data))), /Float32Array/],
  [() => edit((input) => resizeSample(input, 6)), /8 × 12 × 3, got 4 × 6 × 3/],
  [() => edit(({ mask }) => mask.labels.fill(7)), /label for an edit step .* got 7/],
])('invalid augmentation %# throws', async ([createOption, message]) => {
  await expect(async () => getBatch(createOption())).rejects.toThrow(message);
});
