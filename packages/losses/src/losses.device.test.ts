import { compile, getDevice } from '@seg/backend';
import * as losses from '@seg/losses';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import {
  expectClose,
  expectParity,
  fixtures,
  labelValues,
  seeded,
} from '../../../scripts/testing/oracle.js';

const cases = fixtures('loss');

test.for(cases.map((given) => [given.name, given]))('%s', async ([, given]) => {
  // Losses stay in float32 under mixed precision.
  await expectParity(given, losses[given.kind](given.options), { isMixedPrecision: false });
});

describe.for([...new Set(cases.map(({ kind }) => kind))])('%s', (kind) => {
  describe.for([1, 3])('on %i logits', (outputs) => {
    const shape = [2, 6, 5];
    const loss = losses[kind]();
    const compiled = compile((logits, labels) => {
      const { value, grad } = tf.valueAndGrad((x) => loss(x, labels))(logits);
      return [value, grad];
    });
    const run = async (logits, labels) =>
      Promise.all((await compiled(logits, labels)).map(async (y) => [...(await y.data())]));
    const all = (label) => tf.fill(shape, label, 'int32');
    const mixed = tf.tensor(
      labelValues({ shape, classes: Math.max(outputs, 2), ignored: 0.3 }),
      shape,
    );
    const logits = seeded(0, [...shape, outputs], { spread: 3 });

    test('is finite on empty, full and ignored labels, and on logits of ±100', async () => {
      for (const extreme of [
        logits,
        tf.mul(tf.sign(logits), 100),
        tf.fill(logits.shape, 100),
        tf.fill(logits.shape, -100),
      ]) {
        for (const labels of [all(0), all(1), all(255), mixed]) {
          expect((await run(extreme, labels)).flat().every(Number.isFinite)).toBe(true);
        }
      }
    });

    test('gives 0 when all is ignored, and no gradient to an ignored pixel', async () => {
      expect((await run(logits, all(255))).flat().every((value) => value === 0)).toBe(true);
      const [, gradient] = await run(logits, mixed);
      const labels = await mixed.data();
      expect(
        gradient.filter((value, at) => value && labels[Math.floor(at / outputs)] === 255),
      ).toEqual([]);
    });

    test('penalises a false find where there is nothing to find', async () => {
      const leaning = (by) => tf.broadcastTo(outputs === 1 ? [by] : [-by, by, by], logits.shape);
      const [[[wrong]], [[right]]] = [
        await run(leaning(5), all(0)),
        await run(leaning(-5), all(0)),
      ];
      expect(wrong).toBeGreaterThan(right + 0.1);
    });
  });
});

test('OHEM shares its last places among pixels that tie', async () => {
  const labels = tf.zeros([1, 8, 8], 'int32');
  const { value, grad } = tf.valueAndGrad((x) => losses.ohem()(x, labels))(
    tf.fill([1, 8, 8, 1], -3),
  );
  await expectClose(await value.data(), [Math.log1p(Math.exp(-3))]);
  await expectClose(await grad.data(), Array(64).fill(1 / (1 + Math.exp(3)) / 64));
});

test('deep supervision weighs each head, also inside a sum', async () => {
  const heads = [0, 1, 2].map((seed) => seeded(seed, [1, 4, 4, 1]));
  const labels = tf.tensor(labelValues({ shape: [16], classes: 2 }), [1, 4, 4]);
  const of = (loss, at) => loss(heads[at], labels).array();
  const [dice, focal] = [losses.dice(), losses.focal()];
  const loss = losses.sum(
    losses.deepSupervision(dice, [1, 0.4]),
    losses.deepSupervision(focal, [2, 0]),
  );
  expect(await losses.lossOfHeads(loss, heads, labels).array()).toBeCloseTo(
    (await of(dice, 0)) +
      0.4 * ((await of(dice, 1)) + (await of(dice, 2))) +
      2 * (await of(focal, 0)),
    5,
  );
});

test('class weights follow their formulas, and a class with no pixels gets a finite one', async () => {
  const pixels = [
    [64, 36, 0, 0],
    [36, 0, 4, 0],
  ];
  await expectClose(losses.complementWeights(pixels), [40 / 140, 104 / 140, 136 / 140, 1]);
  await expectClose(losses.inverseSqrtWeights(pixels), [1000, 10000 / 6, 5000, 0]);
  await expectClose(losses.medianFrequencyWeights(pixels), [0.36 / (100 / 140), 1, 0.36 / 0.1, 0]);
  expect(losses.parseLoss('OHEM(weights=inverse_sqrt, least=0.5)', pixels).description).toBe(
    'ohem(weights=[1000,1666.67,5000,0], least=0.5)',
  );
});

test.for([
  ['focal(gama=1)', 'Did you mean gamma'],
  ['ohem(threshold=70)', 'from 0 to 1'],
  ['cross-entropy(weights=[1, 2, 3])', '3 weights, but there are 2 classes'],
  ['dice + 0,5*focal', 'Expected a sum'],
  ['dice - focal', 'Expected a sum'],
  ['dice +', 'Expected a sum'],
])('the loss %s is refused', ([text, message]) => {
  expect(() => losses.parseLoss(text, [[5, 5]])).toThrow(message);
});

test('a written sum equals the same sum in code', async () => {
  const [logits, labels] = [
    seeded(0, [1, 4, 4, 1]),
    tf.tensor(labelValues({ shape: [16], classes: 2 }), [1, 4, 4]),
  ];
  const expected = tf.add(
    losses.dice()(logits, labels),
    tf.mul(losses.focal()(logits, labels), 0.5),
  );
  await expectClose(losses.parseLoss(' Dice + 0.5*focal')(logits, labels), expected);
  expect(() => losses.parseLoss('dice+focl')).toThrow(/"focl" is not a loss.*focal/);
  expect(() => losses.dice()(logits, tf.zeros([1, 4, 5], 'int32'))).toThrow(
    'int32 labels of [1, 4, 4]',
  );
});

test('a label outside the classes throws where it can be read, and is ignored in a compiled graph', async () => {
  const logits = seeded(0, [1, 2, 2, 3]);
  const [invalid, ignored] = [
    [0, 3, -1, 2],
    [0, 255, 255, 2],
  ].map((labels) => tf.tensor(labels, [1, 2, 2], 'int32'));
  const loss = losses.parseLoss('cross-entropy + dice');
  const compiled = compile((x, labels) => [loss(x, labels), tf.grad((y) => loss(y, labels))(x)]);
  const read = async (labels) =>
    Promise.all((await compiled(logits, labels)).map((x) => x.array()));
  expect(await read(invalid)).toEqual(await read(ignored));
  compiled.dispose();
  if (!getDevice().isAsynchronous) expect(() => loss(logits, invalid)).toThrow('got 3');
});

test.for(['cross-entropy', 'focal', 'dice', 'ohem', 'lovasz'])(
  '%s ignores −100 as it does 255',
  async (name) => {
    for (const outputs of [1, 3]) {
      const logits = tf.reshape(tf.linspace(-1, 2, 4 * outputs), [1, 2, 2, outputs]);
      const [actual, expected] = [-100, 255].map((ignored) =>
        losses.parseLoss(name)(logits, tf.tensor([0, 1, ignored, ignored], [1, 2, 2], 'int32')),
      );
      expect(await actual.array()).toBe(await expected.array());
    }
  },
);
