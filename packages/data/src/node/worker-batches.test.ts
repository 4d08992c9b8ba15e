import { createHash } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomic } from '@seg/core/node';
import { classList, openBatches, randomFrom, resolveAugmentation, splitOf } from '@seg/data';
import { encodePng, openDataset, writeMask } from '@seg/data/node';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { applySteps } from '../augment/compose.js';
import { listSteps } from '../augment/augment.js';
import { toCropSource } from '../augment/region.js';
import { closeSampleCache, createSampleCache, fetchSample } from './cache/sample-cache.js';

const CLASS_COUNT = 4;

/** White noise, with labels of two of the three foreground classes. */
function createSample(width, height, channels = 3) {
  const random = randomFrom(width, height);
  const data = Uint8Array.from({ length: width * height * channels }, () => 256 * random());
  const labels = Uint8Array.from({ length: width * height }, () =>
    random() < 0.9 ? 0 : random() < 0.5 ? 1 : 3,
  );
  return { image: { width, height, channels, data }, mask: { width, height, labels } };
}

const samples = [createSample(600, 90), createSample(70, 300), createSample(20, 15)];
const augment = resolveAugmentation({ scale: 0.75, rotation: 30, elastic: 4, foreground: 0.5 });
const PLAN = { batch: 4, size: [48, 40], augment, seed: 5 };

async function writeDataset() {
  const directory = await folderOf();
  for (const [split, members] of Object.entries({ train: samples, val: [createSample(9, 9)] })) {
    for (const [index, { image, mask }] of members.entries()) {
      const name = `${split}-${index}.png`;
      await writeFileAtomic(join(directory, split, 'images', name), await encodePng(image));
      await writeMask(join(directory, split, 'masks', name), mask, classList(CLASS_COUNT));
    }
  }
  return { directory, split: (await openDataset(directory)).splits.train };
}

async function hashBatches(batches, afterFirstStep = () => {}) {
  const hash = createHash('sha256');
  try {
    for (let step = 0; step < 12; step++) {
      const { shape, pixels, labels } = await batches.get(step);
      hash.update(String(shape)).update(new Uint8Array(pixels)).update(new Uint8Array(labels));
      if (step === 0) afterFirstStep();
    }
  } finally {
    await batches.close();
  }
  return hash.digest('hex').slice(0, 16);
}

// Stored runs resume on these batches, so the hashes never change.
test.for([
  ['1623cccdd5da13d7', { augment: resolveAugmentation({}) }],
  ['020719d633d126e4', { augment: resolveAugmentation({ scale: 0.75 }), mosaic: true }],
  ['7627e6ae4f5587c8', { resize: 100 }],
])('the batches of a seed keep the hash %s', async ([expected, options]) => {
  expect(await hashBatches(openBatches(splitOf(samples), { ...PLAN, ...options }))).toBe(expected);
});

test.for([
  ['in memory', {}],
  ['on disk', { cacheMemoryBytes: 0 }],
  ['in both', { cacheMemoryBytes: 100_000 }],
])('workers that cache samples %s read each file once', async ([, options]) => {
  const { directory, split } = await writeDataset();
  const batches = openBatches(split, PLAN, { ...options, coreFraction: 1 });
  const deleteFiles = () => rmSync(join(directory, 'train'), { recursive: true });
  expect(await hashBatches(batches, deleteFiles)).toBe(
    await hashBatches(openBatches(splitOf(samples), PLAN)),
  );
});

test('samples that fit in neither cache are decoded again, into the same batches', async () => {
  const { split } = await writeDataset();
  const plan = { ...PLAN, resize: 100 };
  const batches = openBatches(split, plan, { cacheMemoryBytes: 0, cacheDiskBytes: 0 });
  expect(await hashBatches(batches)).toBe(await hashBatches(openBatches(splitOf(samples), plan)));
});

const getShape = ({ image: { width, height, channels } }) => ({
  ...{ width, height, channels },
  classCount: CLASS_COUNT,
});
const createDiskCache = (members, directory, limits) =>
  createSampleCache(members.map(getShape), {
    ...{ memoryBytes: 0, diskBytes: Infinity, maxDecodeCount: 1, directory },
    ...limits,
  });
const FIRST = { index: 0, name: 'first.png' };

test('any crop from tiles on disk equals the crop from the whole sample', async () => {
  const directory = await folderOf();
  const cases = fc.record({
    width: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 250, max: 800 })),
    height: fc.integer({ min: 1, max: 80 }),
    channels: fc.constantFrom(3, 3, 5),
    size: fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 70 })),
    options: fc.record({
      scale: fc.constantFrom(0, 3),
      rotation: fc.constantFrom(0, 180),
      elastic: fc.constantFrom(0, 32),
    }),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ width, height, channels, size, options }) => {
      const sample = createSample(width, height, channels);
      const cache = createDiskCache([sample], directory);
      await fetchSample(cache, FIRST, async () => sample);
      const sources = [await fetchSample(cache, FIRST, expect.unreachable), toCropSource(sample)];
      const steps = listSteps(size, resolveAugmentation(options));
      for (let seed = 0; seed < 10; seed++) {
        const [actual, expected] = sources.map((source) => {
          const { image, mask } = applySteps(steps, source, randomFrom(seed));
          return Buffer.concat([new Uint8Array(image.data), mask.labels]);
        });
        expect(actual.equals(expected)).toBe(true);
      }
      closeSampleCache(cache);
    }),
    { numRuns: 60 },
  );
  expect(readdirSync(directory)).toEqual([]);
});

test('the cache keeps to its limits, and decodes a sample once for concurrent readers', async () => {
  const limits = { memoryBytes: 90_000, diskBytes: 100_000 };
  const cache = createDiskCache([...samples, samples[1]], await folderOf(), limits);
  expect(cache.slots.map((slot) => typeof slot?.store).join()).toBe(
    'undefined,object,object,number',
  );
  expect(cache.slots[1].store.byteLength).toBeLessThanOrEqual(limits.memoryBytes);
  const decode = vi.fn(async () => samples[1]);
  await Promise.all([1, 1, 1].map((index) => fetchSample(cache, { index, name: '' }, decode)));
  expect(decode).toHaveBeenCalledOnce();
  await expect(fetchSample(cache, { index: 2, name: 'a.png' }, decode)).rejects.toThrow(
    /a.png has changed.*expected 20×15 with 3 channels, got 70×300/,
  );
  closeSampleCache(cache);
});

test('a cache directory that cannot be written costs only the caching', async () => {
  const path = join(await folderOf(), 'file');
  writeFileSync(path, '');
  const cache = createDiskCache(samples, join(path, 'cache'));
  expect((await fetchSample(cache, FIRST, async () => samples[0])).width).toBe(600);
});
