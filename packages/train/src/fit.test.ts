import { classList, splitOf, syntheticPavement } from '@seg/data';
import { Conv2d } from '@seg/layers';
import { createModel, defineModel, readWeights, withClasses } from '@seg/models';
import { describePlan, fit, planOptions, recipe, RECIPES } from '@seg/train';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';

const split = (...seeds) =>
  splitOf(seeds.map((seed) => syntheticPavement(seed, { width: 48, height: 40 })));
const data = { classes: classList(2), splits: { train: split(0, 1, 2), val: split(3) } };
const narrow = () => createModel('unet-r', { classes: data.classes, options: { width: 4 } });
const weightsOf = ({ network }) => readWeights(network.variables());
const differing = (a, b) =>
  [...a.keys()].filter((name) => String(a.get(name).values) !== String(b.get(name).values));

test('frozen layers keep their weights and statistics, and the others learn', async () => {
  const model = narrow();
  model.freeze('encoder', 'decoder.0');
  const before = await weightsOf(model);
  await fit(model, data, { steps: 2, size: 32 });
  const free = [...before.keys()].filter((name) => !/^(encoder|decoder\.0)\./.test(name));
  expect(differing(before, await weightsOf(model))).toEqual(free);
  expect(() => model.freeze('encodr')).toThrow('Did you mean encoder?');
  model.freeze('decoder', 'head');
  await expect(fit(model, data, { steps: 1 })).rejects.toThrow('Every layer is frozen');
});

test('a model on other classes keeps all but its head, and outlives its source', async () => {
  const source = narrow();
  await fit(source, data, { steps: 2, size: 32 });
  const learnt = await weightsOf(source);
  const model = withClasses(source, classList(5));
  source.dispose();
  expect(differing(learnt, await weightsOf(model))).toEqual(['head.conv.weight', 'head.conv.bias']);
});

const pointwise = defineModel({
  name: 'pointwise',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 1 }),
});

test.for(Object.keys(RECIPES))('the recipe %s trains as it is printed', async (name) => {
  const config = recipe(name);
  let plan;
  const callbacks = [{ onStart: (run) => (plan = describePlan(run.plan)) }];
  const model = createModel(pointwise, { classes: data.classes });
  const { steps } = await fit(model, data, {
    ...planOptions(config, model, data),
    steps: 2,
    size: 32,
    callbacks,
  });
  expect([steps, plan.batch, plan.augment]).toEqual([2, config.batch, config.augment]);
  expect(plan.optimizer).toContain(`${config.optimizer}(rate=${config.rate}`);
});

test.for([
  ['a signal', true],
  ['its budget', false],
])(
  'a run that ends by %s leaves the model at the weights of its best score',
  async ([, isAborted]) => {
    const model = createModel(pointwise, { classes: data.classes });
    const controller = new AbortController();
    const bias = model.network.variables().get('bias');
    let bestWeights;
    const callback = {
      // Only the first validation predicts any foreground.
      onStep({ step }) {
        tf.tidy(() => bias.assign(tf.tensor1d([step === 1 ? 50 : -50])));
        if (isAborted && step === 3) controller.abort();
      },
      onValidation: async () => (bestWeights ??= await weightsOf(model)),
    };
    const options = { steps: 4, size: 32, validateEvery: 1, signal: controller.signal };
    const { best, interrupted } = await fit(model, data, { ...options, callbacks: [callback] });
    expect([best.step, interrupted]).toEqual([1, isAborted]);
    expect(await weightsOf(model)).toEqual(bestWeights);
  },
);
