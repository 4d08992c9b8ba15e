import { setTimeout } from 'node:timers/promises';
import { classList, splitOf, syntheticPavement } from '@seg/data';
import { Conv2d, ConvBlock, Sequential } from '@seg/layers';
import { createModel, defineModel } from '@seg/models';
import { createSegmenter } from '@seg/predict';
import { fit } from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const classes = classList(2);

// Allocators grow in a few large jumps, and a leak grows in every window of iterations. So the
// statistic is the median growth per window, which jumps in a minority of windows do not change.
const WINDOW_COUNT = 5;
const LEAKING_WINDOW_COUNT = 3;
const MAX_MEGABYTES_PER_WINDOW = 8;

// Never freed: the allocator would keep the memory, and it would hide a leak in the next test.
const leakedArrays = [];

async function measureUsage() {
  // An ordinary collection keeps up to 60 MB of freed pages in V8's pool.
  for (let pass = 0; pass < 2; pass++) {
    gc({ flavor: 'last-resort' });
    await setTimeout(20);
  }
  // V8 grows its young generation for a while, and keeps that space when it is empty.
  const { rss, heapTotal, heapUsed, arrayBuffers } = process.memoryUsage();
  return {
    tensorCount: tf.memory().numTensors,
    bufferCount: tf.backend().numDataIds(),
    residentBytes: rss - heapTotal + heapUsed,
    // Unlike the resident size, this also grows while a leak only fills memory that was freed before.
    arrayBufferBytes: arrayBuffers,
  };
}

function expectNoLeak(usages) {
  for (const { tensorCount, bufferCount } of usages)
    expect(usages[0]).toMatchObject({ tensorCount, bufferCount });
  for (const key of ['residentBytes', 'arrayBufferBytes']) {
    const growths = usages.slice(1).map((usage, index) => (usage[key] - usages[index][key]) / 1e6);
    const medianGrowth = growths.toSorted((a, b) => a - b)[growths.length >> 1];
    expect(medianGrowth, `megabytes per window of ${key}`).toBeLessThan(MAX_MEGABYTES_PER_WINDOW);
  }
}

/**
 * Measures memory over a warm-up window and `WINDOW_COUNT` windows, and then over windows in which
 * it leaks `leakedByteCount` in each iteration, outside any tensor.
 */
function createLeakDetector(windowLength, leakedByteCount) {
  expect((windowLength * leakedByteCount) / 1e6).toBeGreaterThan(5 * MAX_MEGABYTES_PER_WINDOW);
  const usages = [];
  let iteration = 0;
  return {
    iterationCount: (1 + WINDOW_COUNT + LEAKING_WINDOW_COUNT) * windowLength,
    async finishIteration() {
      if (usages.length > WINDOW_COUNT) leakedArrays.push(new Uint8Array(leakedByteCount).fill(1));
      if (++iteration % windowLength === 0) usages.push(await measureUsage());
    },
    expectOnlyPlantedLeak() {
      expectNoLeak(usages.slice(0, WINDOW_COUNT + 1));
      expect(() => expectNoLeak(usages.slice(WINDOW_COUNT))).toThrow('megabytes per window');
    },
  };
}

test('prediction leaks no tensor or memory, and a leak of each input is detected', async () => {
  // A shallow network on many channels has a large input for little computation.
  const [width, height, channels] = [128, 96, 16];
  const shallow = defineModel({
    name: 'shallow',
    build: ({ outputs }) =>
      new Sequential(new ConvBlock(channels, 4, { size: 1 }), new Conv2d(4, outputs)),
  });
  const segmenter = createSegmenter(createModel(shallow, { classes, channels }));
  const image = { width, height, channels, data: new Uint8Array(width * height * channels) };
  const detector = createLeakDetector(60, 4 * image.data.length);
  for (let iteration = 0; iteration < detector.iterationCount; iteration++) {
    await segmenter.predict(image);
    await detector.finishIteration();
  }
  detector.expectOnlyPlantedLeak();
});

test('training leaks no tensor or memory, and a leak of the weights at each step is detected', async () => {
  const model = createModel('unet-r', { classes, options: { width: 4 } });
  const tensorCount = tf.memory().numTensors;
  const split = splitOf([syntheticPavement(0, { width: 32, height: 32 })]);
  const detector = createLeakDetector(90, 4 * model.network.parameterCount());
  const steps = detector.iterationCount;
  const callbacks = [{ onStep: detector.finishIteration }];
  await fit(
    model,
    { classes, splits: { train: split, val: split } },
    { steps, size: 16, batch: 2, mosaic: false, validateEvery: steps, callbacks },
  );
  detector.expectOnlyPlantedLeak();
  expect(tf.memory().numTensors).toBe(tensorCount);
});
