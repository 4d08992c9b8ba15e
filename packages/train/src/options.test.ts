import { classList, splitOf, syntheticPavement } from '@seg/data';
import { compose, crop, edit } from '@seg/data/augment';
import { Conv2d } from '@seg/layers';
import { dice, focal, sum } from '@seg/losses';
import { createModel, defineModel } from '@seg/models';
import {
  adam,
  adamW,
  chooseConfig,
  cosine,
  createStep,
  describePlan,
  fit,
  planOptions,
  planRun,
  polynomial,
  sgd,
} from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const split = splitOf([0, 1].map((seed) => syntheticPavement(seed, { width: 32, height: 32 })));
const data = { classes: classList(2), splits: { train: split, val: split } };
const pointwise = defineModel({
  name: 'pointwise',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 1 }),
});
const model = createModel(pointwise, { classes: data.classes });
const describeOptions = (options) => describePlan(planRun(model, data, options));

test.for([
  [{ batchSize: 4 }, 'no option "batchSize". Did you mean batch?'],
  [{ maxSteps: 4 }, 'Did you mean steps?'],
  [{ learning_rate: 0.1 }, 'Did you mean rate?'],
  [{ batch: '4' }, 'expected an integer ≥ 1, got "4"'],
  [{ size: [32] }, 'got [32]'],
  [{ rate: 0.1, optimizer: sgd() }, 'both rate and a complete optimizer'],
  [{ warmup: 0.1, schedule: cosine() }, 'both warmup and a complete schedule'],
  [{ optimizer: tf.train.rmsprop(0.1) }, 'got an instance of RMSPropOptimizer'],
  [{ schedule: 'step' }, 'one of "cosine"'],
  [{ schedule: () => undefined }, 'Invalid result for the schedule'],
  [{ loss: (logits) => logits }, 'expected a scalar tensor'],
  [{ callbacks: [{ onEpochEnd() {} }] }, 'no hook "onEpochEnd"'],
  [{ callbacks: [() => {}] }, 'an object with methods such as onStep'],
])('fit rejects %o', async ([options, message]) => {
  await expect(fit(model, data, { steps: 1, ...options })).rejects.toThrow(message);
});

test('the other public functions reject unknown options and wrong arguments', async () => {
  expect(() => adamW({ lr: 0.1 })).toThrow('adamW has no option "lr". Did you mean rate?');
  expect(() => adam(0.1)).toThrow('expected an object, got 0.1');
  expect(() => sgd({ momentum: 9 })).toThrow('got 9');
  expect(() => polynomial({ pwer: 2 })).toThrow('Did you mean power?');
  expect(() => focal({ gama: 1 })).toThrow('Did you mean gamma?');
  expect(() => planOptions({ lr: 1 }, model, data)).toThrow('Did you mean rate?');
  await expect(chooseConfig(data, { minute: 1 })).rejects.toThrow('Did you mean minutes?');
  await expect(fit(model, Promise.resolve(data))).rejects.toThrow('got an instance of Promise');
  await expect(fit(data, model)).rejects.toThrow('a model from createModel');
});

test.for([
  [{ rate: 0.02 }, { optimizer: adamW({ rate: 0.02 }) }],
  [{ optimizer: 'sgd', weightDecay: 0.1 }, { optimizer: sgd({ weightDecay: 0.1 }) }],
  [{ optimizer: adam, rate: 0.1 }, { optimizer: adam({ rate: 0.1 }) }],
  [
    { optimizer: tf.train.adam(0.1, 0.8, 0.9, 1e-6) },
    { optimizer: adam({ rate: 0.1, betas: [0.8, 0.9], epsilon: 1e-6 }) },
  ],
  [{ optimizer: tf.train.sgd(0.1) }, { optimizer: sgd({ rate: 0.1, momentum: 0 }) }],
  [{ schedule: polynomial, warmup: 0 }, { schedule: polynomial({ warmup: 0 }) }],
  [{ loss: 'dice + focal' }, { loss: sum(dice, focal) }],
  [{ loss: dice }, { loss: dice() }],
])('%o is accepted', ([actual, expected]) => {
  expect(describeOptions(actual)).toEqual(describeOptions(expected));
});

test('a named network gets a mosaic for small crops, and class weights for rare classes', () => {
  const options = [{}, { size: 256 }, { mosaic: false }];
  expect(options.map((option) => describeOptions(option).mosaic)).toEqual([true, false, false]);
  const tiling = createModel({ ...pointwise, tilesLikeCrops: true }, { classes: data.classes });
  expect(planRun(tiling, data, {}).mosaic).toBe(false);
  const items = [{ name: 'a', width: 32, height: 32, pixels: [1000, 20, 4] }];
  const scenes = { classes: classList(3), splits: { train: { items }, val: { items } } };
  const plan = planRun(createModel(pointwise, { classes: scenes.classes }), scenes, {});
  expect(describePlan(plan)).toMatchObject({
    mosaic: false,
    loss: expect.stringContaining('weights='),
  });
});

test('a step rejects a label outside the classes', async () => {
  const step = createStep(model, { loss: dice(), optimizer: sgd() });
  const batch = { shape: [1, 1, 2, 3], pixels: new Float32Array(6), labels: Int32Array.of(0, 2) };
  await expect(step(batch, 0.1, 0)).rejects.toThrow('from 0 to 1, or 255');
  step.dispose();
});

const { image, mask } = syntheticPavement(0, { width: 32, height: 32 });

test.for([
  ['float pixels', { image: { ...image, data: Float32Array.from(image.data) } }, 'Float32Array'],
  ['16-bit pixels', { image: { ...image, data: Uint16Array.from(image.data) } }, 'Uint16Array'],
  ['a label outside the classes', { mask: { ...mask, labels: mask.labels.with(5, 2) } }, 'got 2'],
])('fit rejects a lazy split with %s', async ([, fields, message]) => {
  const train = { items: split.items, load: async () => ({ image, mask, ...fields }) };
  const lazyData = { ...data, splits: { train, val: split } };
  await expect(fit(model, lazyData, { steps: 1 })).rejects.toThrow(message);
});

test('a pipeline of steps augments the crops, and its crop step sets their size', async () => {
  const widths = [];
  const augment = compose(
    crop(16),
    edit(({ image }) => void widths.push(image.width)),
  );
  await fit(model, data, { steps: 1, batch: 2, augment });
  expect(widths.slice(0, 2)).toEqual([16, 16]);
});

test('the classes of a model and its data may be names, and must be in one order', async () => {
  const named = createModel(pointwise, { classes: ['road', 'crack'] });
  const { best } = await fit(named, { ...data, classes: ['road', 'crack'] }, { steps: 1 });
  expect(best.scores.classes.map(({ name }) => name)).toEqual(['road', 'crack']);
  await expect(fit(named, { ...data, classes: ['crack', 'road'] })).rejects.toThrow(
    'another order',
  );
});
