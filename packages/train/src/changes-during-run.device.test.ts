import { classList, splitOf, syntheticPavement } from '@seg/data';
import { Conv2d, Sequential } from '@seg/layers';
import { crossEntropy, scheduled, weighted } from '@seg/losses';
import { createModel, defineModel, readWeights } from '@seg/models';
import { adam, fit } from '@seg/train';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';

const split = splitOf([0, 1].map((seed) => syntheticPavement(seed, { width: 32, height: 32 })));
const data = { classes: classList(2), splits: { train: split, val: split } };
const twoLayers = defineModel({
  name: 'two-layers',
  sizeMultiple: 1,
  build: ({ channels, outputs }) =>
    new Sequential(new Conv2d(channels, 2, { size: 1 }), new Conv2d(2, outputs, { size: 1 })),
});
const createTestModel = () => createModel(twoLayers, { classes: data.classes });
const OPTIONS = { size: 16, batch: 2, schedule: () => 1 };

test('freezing and unfreezing take effect at the next step, with Adam counting per parameter', async () => {
  const model = createTestModel();
  const [first, second] = [...model.network.modules().keys()].filter((name) => /\d$/.test(name));
  model.freeze(first);
  const history = [];
  async function record({ step = 0 }) {
    const weights = await readWeights(model.network.variables());
    history.push([first, second].map((layer) => weights.get(`${layer}.weight`).values[0]));
    if (step === 3) model.unfreeze(first);
    if (step === 3) model.freeze(second);
  }
  const callbacks = [{ onStart: record, onStep: record }];
  await fit(model, data, { ...OPTIONS, steps: 5, optimizer: adam({ rate: 0.01 }), callbacks });
  const changes = history
    .slice(1)
    .map((row, step) => row.map((value, layer) => Math.abs(value - history[step][layer])));
  expect(changes.map(([change]) => change > 0)).toEqual([false, false, false, true, true]);
  expect(changes.map(([, change]) => change > 0)).toEqual([true, true, true, false, false]);
  // Adam's first update of a parameter has the size of the learning rate.
  expect(changes[3][0]).toBeCloseTo(0.01, 4);
});

async function recordLosses(options, onStep = () => {}) {
  const losses = [];
  const callbacks = [{ onStep: (event) => (losses.push(event.loss), onStep(event)) }];
  const optimizer = adam({ rate: 0 });
  await fit(createTestModel(), data, { ...OPTIONS, steps: 4, optimizer, callbacks, ...options });
  return losses;
}

test.for([false, true])(
  'scheduled values follow the progress and a callback (eager: %s)',
  async (eager) => {
    const unweighted = await recordLosses({ loss: crossEntropy(), eager });
    let factor = 1;
    const inner = weighted((progress) => 1 + progress, crossEntropy());
    const loss = (logits, labels) =>
      tf.mul(
        inner(logits, labels),
        scheduled(() => factor),
      );
    const losses = await recordLosses({ loss, eager }, ({ step }) => step === 2 && (factor = 2));
    expect(losses.map((value, index) => value / unweighted[index])).toEqual(
      [1, 1.25, 3, 3.5].map((ratio) => expect.closeTo(ratio, 4)),
    );
  },
);

test('a constant of the loss that a callback changes is an error', async () => {
  let factor = 1;
  const loss = (logits, labels) => tf.mul(crossEntropy()(logits, labels), factor);
  await expect(recordLosses({ loss }, ({ step }) => step === 2 && (factor = 2))).rejects.toThrow(
    'scheduled value',
  );
});
