import { Conv2d, INFERENCE, Module, Sequential, training } from '@seg/layers';
import { crossEntropy } from '@seg/losses';
import { createModel, decodeModel, defineModel, encodeModel, encodeModelFile } from '@seg/models';
import { readWeights, snapshot, summarize } from '@seg/models';
import { adam, createStep } from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { values } from '../../../scripts/testing/oracle.js';

const shape = [1, 4, 4, 3];
const batch = { shape, pixels: values(0, { shape, spread: 100 }), labels: new Int32Array(16) };
const createConv = () => new Conv2d(1, 1, { size: 1 });
const define = (createBlock) =>
  defineModel({
    name: 'own',
    sizeMultiple: 4,
    build: () => new Sequential(new Conv2d(3, 1), createBlock()),
  });
const create = (createBlock) => createModel(define(createBlock), { classes: 2 });

async function runStep(model, eager = false) {
  const step = createStep(model, { loss: crossEntropy(), optimizer: adam(), eager });
  await step(batch, 0.1, 0).finally(step.dispose);
}

class Collections extends Module {
  byName = new Map([['main', createConv()]]);
  unique = new Set([createConv()]);
  forward(x) {
    return [...this.byName.values(), ...this.unique].reduce((y, conv) => conv.forward(y), x);
  }
}

test('layers in a Map or a Set are trained, saved and loaded', async () => {
  const model = create(() => new Collections());
  const before = await readWeights(model.network.variables());
  await runStep(model);
  const after = await readWeights(model.network.variables());
  expect(after.size).toBe(6);
  for (const [name, weights] of after) expect(weights, name).not.toEqual(before.get(name));
  const loaded = decodeModel(await encodeModel(model), { definitions: [model.definition] });
  expect(await readWeights(loaded.network.variables())).toEqual(after);
});

test("a released file that lacks a Map's weights says so", async () => {
  const model = create(() => new Collections());
  const file = await snapshot(model);
  for (const name of file.weights.keys()) if (name.includes('byName')) file.weights.delete(name);
  expect(() => decodeModel(encodeModelFile(file), { definitions: [model.definition] })).toThrow(
    /lacks 2 of the 6 weights.*"layers.1.byName.main.weight".*Map.*Train the model again/,
  );
});

class Private extends Module {
  #conv = createConv();
  forward(x) {
    return this.#conv.forward(x);
  }
}

class TrainingOnly extends Private {
  forward(x, mode) {
    return mode.training ? super.forward(x) : x;
  }
}

class Untraceable extends Private {
  forward(x) {
    return super.forward(tf.mul(x, tf.max(x).dataSync()[0]));
  }
}

class PrivateVariable extends Module {
  #gain = tf.variable(tf.scalar(1), false);
  forward = (x) => tf.mul(x, this.#gain);
}

function createClosure() {
  const conv = createConv();
  return { forward: (x) => conv.forward(x) };
}

test.for([
  ['an unnamed Conv2d in layer layers.1 (Private)', () => new Private()],
  ['layer layers.1 (TrainingOnly)', () => new TrainingOnly()],
  ['layer layers.1 (Untraceable)', () => new Untraceable()],
  ['layer layers.1 (PrivateVariable)', () => new PrivateVariable()],
  ['an unnamed Conv2d in Sequential', createClosure],
])('createModel rejects the variables of %s, and frees them', ([location, createBlock]) => {
  const { numTensors } = tf.memory();
  expect(() => create(createBlock)).toThrow(location);
  expect(tf.memory().numTensors).toBeLessThanOrEqual(numTensors + 1);
  expect(() => create(createBlock)).toThrow(/public instance field/);
});

class Static extends Module {
  static conv = createConv();
  forward(x) {
    return Static.conv.forward(x);
  }
}

class Lazy extends Module {
  forward(x) {
    this.conv ??= createConv();
    return this.conv.forward(x);
  }
}

test.for([
  [Static, /layer layers.1 \(Static\).*static field/],
  [Lazy, /layer layers.1 \(Lazy\).*in the constructor/],
])(
  'a layer outside the constructor is rejected before training and saving',
  async ([Block, message]) => {
    const model = create(() => new Block());
    const before = await readWeights(model.network.variables());
    for (const eager of [false, true]) await expect(runStep(model, eager)).rejects.toThrow(message);
    await expect(encodeModel(model)).rejects.toThrow(message);
    expect(await readWeights(model.network.variables())).toEqual(before);
  },
);

test('a released file whose network uses a static layer still opens and predicts', async () => {
  const { definition, settings, network } = create(() => new Static());
  const bytes = encodeModelFile({ settings, weights: await readWeights(network.variables()) });
  const model = decodeModel(bytes, { definitions: [definition] });
  expect(model.forward(tf.ones(shape), INFERENCE)[0].shape).toEqual([1, 4, 4, 1]);
});

test('layers that build creates and discards do not prevent saving and loading', async () => {
  const model = create(() => [createConv(), createConv()][0]);
  model.forward(tf.ones(shape), training(tf.scalar(0, 'int32')));
  const loaded = decodeModel(await encodeModel(model), { definitions: [model.definition] });
  expect(await snapshot(loaded)).toEqual(await snapshot(model));
});

test("a shape error names the layer's path when it is traced", async () => {
  class Mismatched extends Module {
    forward = (x) => tf.add(x, tf.ones([3, 1]));
  }
  const model = create(() => new Sequential(createConv(), new Mismatched()));
  const message = 'In layer layers.1.layers.1 (Mismatched) of Sequential: ';
  expect(() => summarize(model, 4)).toThrow(message);
  await expect(runStep(model)).rejects.toThrow(message);
});
