import { classList } from '@seg/data';
import { bce, dice, sum } from '@seg/losses';
import { createModel } from '@seg/models';
import * as train from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  expectClose,
  expectSketches,
  fillModule,
  fixtures,
  labelValues,
  values,
} from '../../../scripts/testing/oracle.js';

const AS_GIVEN = { mean: [0, 0, 0], deviation: [1, 1, 1] };
const [sgd, ...adaptive] = fixtures('training');

test.for([
  ['sgd', 'eager', sgd],
  ...[sgd, ...adaptive].map((given) => [given.kind, 'compiled', given]),
])('three steps of %s, %s, change U-Net-R as in PyTorch', async ([kind, mode, given]) => {
  const model = createModel('unet-r', { classes: classList(2), normalization: AS_GIVEN });
  fillModule(model.network, given.variables);
  const variables = model.network.variables();
  const read = () => Promise.all([...variables.values()].map((variable) => variable.data()));
  const before = await read();
  const step = train.createStep(model, {
    loss: sum(bce(), dice()),
    optimizer: train[kind](given.options),
    eager: mode === 'eager',
  });
  const losses = [];
  for (const [index, rate] of given.rates.entries()) {
    const batch = {
      shape: given.images.shape,
      pixels: values(index, given.images),
      labels: labelValues(given.labels),
    };
    losses.push(await step(batch, rate, index));
  }
  await expectClose(losses, given.losses, 1e-4);
  // The changes are compared, which are a thousandth of the weights.
  const changes = (await read()).map((after, index) =>
    after.map((value, at) => value - before[index][at]),
  );
  expectSketches(changes, given.changes, 0.1, [...variables.keys()]);
  step.dispose();
  model.dispose();
});

test('compiled steps follow their seed and their rate', async () => {
  const model = createModel('unet-r', {
    classes: classList(2),
    options: { width: 2, dropout: 0.5 },
  });
  const step = train.createStep(model, { loss: bce(), optimizer: train.sgd({ momentum: 0 }) });
  const shape = [2, 32, 32, 3];
  const batch = {
    shape,
    pixels: values(0, { shape, centre: 128, spread: 99 }),
    labels: labelValues({ shape: [2, 32, 32], classes: 2 }),
  };
  const [first, same, other] = [
    await step(batch, 0, 1),
    await step(batch, 0, 1),
    await step(batch, 0, 2),
  ];
  expect(same).toBe(first);
  expect(other).not.toBe(first);
  await step(batch, 0.1, 1);
  expect(await step(batch, 0, 1)).toBeLessThan(first);
});

test('coarse logits are held to the label at the middle of each', async () => {
  const model = createModel('light-unet', {
    classes: classList(2),
    options: { width: 2, shrink: 4 },
  });
  const loss = (logits, labels) =>
    tf.add(tf.mean(tf.cast(labels, 'float32')), tf.mul(tf.mean(logits), 0));
  const step = train.createStep(model, { loss, optimizer: train.sgd() });
  const shape = [1, 64, 32, 3];
  const labels = new Int32Array(64 * 32).map((_, at) => at % 4 === 2 && (at >> 5) % 8 === 2);
  expect(await step({ shape, pixels: values(0, { shape }), labels }, 0, 0)).toBeCloseTo(0.5, 5);
});
