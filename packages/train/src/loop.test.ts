import { readFileSync } from 'node:fs';
import { currentBackend, useBackend } from '@seg/backend';
import { classList, splitOf, syntheticPavement } from '@seg/data';
import { Conv2d } from '@seg/layers';
import { createModel, decodeModelFile, defineModel, readWeights } from '@seg/models';
import { chooseConfig, fit, planRun, sgd } from '@seg/train';
import { readLog, runFiles, train } from '@seg/train/node';
import * as tf from '@tensorflow/tfjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { declareDevice } from '../../../scripts/testing/declare-device.ts';
import { folderOf } from '../../../scripts/testing/files.js';
import { expectClose } from '../../../scripts/testing/oracle.js';
import { computeDataWait } from './pending-step.js';

const CPU = { kind: 'cpu', isAsynchronous: false };
const GPU = { kind: 'gpu', isAsynchronous: true, memoryBytes: 80 * 2 ** 30 };

const createSplit = (seeds, extent = { width: 48, height: 40 }) =>
  splitOf(seeds.map((seed) => syntheticPavement(seed, extent)));
const classes = classList(2);
const data = { classes, splits: { train: createSplit([0, 1, 2]), val: createSplit([3, 4]) } };
const definition = defineModel({
  name: 'one-convolution',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 3 }),
});
const createTestModel = () => createModel(definition, { classes });
const OPTIONS = { steps: 8, size: 32, batch: 2, validateEvery: 4 };
const readStoredWeights = (path) => decodeModelFile(readFileSync(path)).weights;

/** For each step: its event, and how many steps had been dispatched when `onStep` ran. */
async function recordRun(callback = {}, options = {}) {
  const model = createTestModel();
  const [events, dispatchCounts, scores] = [[], [], []];
  const recorder = {
    async onStep({ step, loss, rate }, { optimizerState }) {
      events.push({ step, loss, rate });
      dispatchCounts.push((await optimizerState.get('count').data())[0]);
    },
    onValidation: (event) => scores.push(event.scores.iou),
    ...callback,
  };
  const result = await fit(model, data, { ...OPTIONS, ...options, callbacks: [recorder] });
  const weights = await readWeights(model.network.variables());
  model.dispose();
  return { events, dispatchCounts, scores, weights, result };
}

test('steps overlap except where weights are needed, and give the same results', async () => {
  await declareDevice(CPU);
  const expected = await recordRun({ needsWeights: () => false });
  expect(expected.dispatchCounts).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  await declareDevice({ isAsynchronous: true });
  expect((await recordRun()).dispatchCounts).toEqual(expected.dispatchCounts);
  const actual = await recordRun({ needsWeights: (step) => step === 6 });
  expect(actual.dispatchCounts).toEqual([2, 3, 4, 4, 6, 6, 8, 8]);
  for (const key of ['events', 'scores', 'weights']) expect(actual[key]).toEqual(expected[key]);
});

test.for([
  ['a CPU', CPU, 1],
  ['a GPU', GPU, 8],
])(
  'on %s, a budget shorter than the compilation allows the expected steps',
  async ([, device, stepCount]) => {
    await declareDevice(device);
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const slowToTrace = defineModel({
      name: 'slow-to-trace',
      build(settings) {
        const network = definition.build(settings);
        const forward = network.forward.bind(network);
        network.forward = (images, mode) => (clock.mockReturnValue(120_000), forward(images, mode));
        return network;
      },
    });
    const { steps } = await fit(createModel(slowToTrace, { classes }), data, {
      ...OPTIONS,
      minutes: 1,
    });
    expect(steps).toBe(stepCount);
  },
);

test.for([
  ['device', 'the set fits', GPU, {}],
  ['host', 'the set does not fit', { ...GPU, memoryBytes: 4 * 3 * 48 * 40 * 4 - 1 }, {}],
  ['host', 'an augmentation needs it', GPU, { augment: { blur: 1 } }],
  ['host', 'the run is shorter than an epoch', GPU, { steps: 1 }],
])('a GPU augments on the %s if %s, and trains as a CPU does', async (testCase) => {
  const [location, , device, options] = testCase;
  await declareDevice(CPU);
  const expected = await recordRun({}, options);
  await declareDevice(device);
  const tensorCount = tf.memory().numTensors;
  const actual = await recordRun({ needsWeights: () => false }, options);
  expect(tf.memory().numTensors).toBe(tensorCount);
  expect([expected.result.augmentedOn, actual.result.augmentedOn]).toEqual(['host', location]);
  const getLosses = ({ events }) => events.map(({ loss }) => loss);
  await expectClose(getLosses(actual), getLosses(expected), 2e-3);
  actual.scores.forEach((score, index) => expect(score).toBeCloseTo(expected.scores[index], 2));
});

test('a GPU compiles one graph and decodes each image once for all validations', async () => {
  await declareDevice(GPU);
  const lower = vi.fn(currentBackend().lower);
  const samples = [40, 70, 100].map((width) => syntheticPavement(0, { width, height: 40 }));
  const val = splitOf(samples);
  vi.spyOn(val, 'load');
  const original = currentBackend();
  if (original.lower) await useBackend(async () => ({ ...original, lower }));
  const scores = [];
  const callbacks = [{ onValidation: (event) => scores.push(event.scores.iou) }];
  const options = { ...OPTIONS, validateEvery: 2, optimizer: sgd({ rate: 1 }), callbacks };
  await fit(createTestModel(), { classes, splits: { ...data.splits, val } }, options);
  expect(val.load).toHaveBeenCalledTimes(3);
  expect(lower).toHaveBeenCalledTimes(original.lower ? 2 : 0);
  expect(new Set(scores).size).toBeGreaterThan(1);
});

test.for([
  ['a signal', 3],
  ['a crash', 4],
])('with overlapped steps, a run resumed after %s ends as an unbroken one', async (testCase) => {
  const [cause, expectedStep] = testCase;
  await declareDevice(GPU);
  const run = (out, options) => train(createTestModel(), data, { ...OPTIONS, out, ...options });
  const unbroken = await run(await folderOf());
  const [out, controller] = [await folderOf(), new AbortController()];
  function onStep({ step }) {
    if (cause === 'a signal' && step === 2) controller.abort();
    if (step === 6) throw new Error('crash');
  }
  const callbacks = [{ onStep, needsWeights: () => false }];
  await run(out, { signal: controller.signal, callbacks }).catch(() => {});
  const { files, resumedFromStep } = await run(out, { resume: true });
  expect(resumedFromStep).toBe(expectedStep);
  expect(readStoredWeights(files.last)).toEqual(readStoredWeights(unbroken.files.last));
  const readLosses = async (path) => (await readLog(path)).map(({ step, loss }) => [step, loss]);
  expect(await readLosses(files.log)).toEqual(await readLosses(unbroken.files.log));
});

test('with overlapped steps, divergence names its step and keeps the last checkpoint', async () => {
  await declareDevice(GPU);
  const out = await folderOf();
  // The update of step 6 makes the weights NaN, so the loss of step 7 is the first that is NaN.
  const schedule = (progress) => (progress < 5 / 12 ? 1 : Number.MAX_VALUE);
  const options = { ...OPTIONS, steps: 12, out, schedule };
  await expect(train(createTestModel(), data, options)).rejects.toThrow('NaN at step 7,');
  const { last, log } = runFiles(out);
  expect(decodeModelFile(readFileSync(last)).training.state.state.step).toBe(4);
  expect((await readLog(log)).at(-1).step).toBe(6);
});

test('defaults follow the kind and memory of the device, and not the device count', async () => {
  const split = createSplit([0], { width: 300, height: 300 });
  const dataset = { classes, splits: { train: split, val: split } };
  async function getDefaults(device) {
    await declareDevice({ count: 1, ...device });
    const { batch, size } = planRun(createTestModel(), dataset, {});
    const { config } = await chooseConfig(dataset, { steps: 100, set: { shrink: 1 } });
    return { batch, size: size[0], config };
  }
  const [cpu, gpu] = [await getDefaults(CPU), await getDefaults(GPU)];
  expect(cpu).toMatchObject({ batch: 8, size: 128, config: { batch: 8, size: 128 } });
  for (const { batch, size } of [gpu, gpu.config])
    expect(batch * size ** 2).toBeGreaterThan(8 * 128 ** 2);
  expect(await getDefaults({ ...GPU, count: 4 })).toEqual(gpu);
  expect(await getDefaults({ ...GPU, memoryBytes: undefined })).toEqual(cpu);
});

test('a run resumed on another device keeps its batch, crop and validation schedule', async () => {
  const runs = [];
  const [out, controller] = [await folderOf(), new AbortController()];
  const onStep = (_, { plan, state }) => {
    runs.push([plan.batch, plan.size, state.validationSchedule]);
    controller.abort();
  };
  const options = { out, steps: 2, resume: true, callbacks: [{ onStep }] };
  await declareDevice(GPU);
  await train(createTestModel(), data, { ...options, signal: controller.signal });
  await declareDevice(CPU);
  await train(createTestModel(), data, options);
  expect(runs).toEqual([runs[0], runs[0]]);
  expect(runs[0][0]).not.toBe(planRun(createTestModel(), data, {}).batch);
});

test.for([
  ['no step was running', undefined, 4],
  ['the device finished during the fetch', 13, 1],
  ['the device finished before the fetch', 9, 4],
  ['its finish was seen only at the dispatch', 15, 4],
  ['the device was busy throughout', 20, 0],
])('the wait for data where %s', ([, finishTime, expected]) => {
  const current = { requestTime: 10, batchTime: 14, dispatchTime: 15 };
  expect(computeDataWait(current, finishTime && { finishTime })).toBe(expected);
});
