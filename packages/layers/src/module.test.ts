import {
  BatchNorm,
  Conv2d,
  ConvBlock,
  Dropout,
  INFERENCE,
  Module,
  training,
  withSeed,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

class Example extends Module {
  first = new Conv2d(2, 3, { bias: false });
  rest = [new BatchNorm(3), this.first];
}

test('variables are named by their path, a shared one once, and all are freed', () => {
  const before = tf.memory().numTensors;
  const module = new Example();
  expect([...module.parameters().keys()]).toEqual(['first.weight', 'rest.0.scale', 'rest.0.shift']);
  expect([module.variables().size, module.parameterCount()]).toEqual([5, 54 + 6]);
  module.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('first weights follow the seed, and fill ±1/√fanIn as in PyTorch', () => {
  const [a, b, c] = [1, 1, 2].map((seed) =>
    withSeed(seed, () => new Conv2d(16, 16)).weight.dataSync(),
  );
  expect(a).toEqual(b);
  expect(a).not.toEqual(c);
  expect(Math.max(...a)).toBeCloseTo(1 / 12, 3);
  expect(Math.min(...a)).toBeCloseTo(-1 / 12, 3);
});

test('each dropout of one pass has its own mask, and inference has none', () => {
  const [layer, x, mode] = [new Dropout(0.5), tf.ones([64]), training(tf.scalar(1, 'int32'))];
  expect(layer.forward(x, mode).arraySync()).not.toEqual(layer.forward(x, mode).arraySync());
  expect(layer.forward(x, INFERENCE)).toBe(x);
});

const createConv = () => new Conv2d(1, 1, { bias: false });

test('variables in Maps, Sets, nested arrays and other objects are named', () => {
  class Heads {
    convs = [createConv()];
  }
  class Containers extends Module {
    byName = new Map([
      ['main', createConv()],
      [2, { nested: [[createConv()]] }],
    ]);
    unique = new Set([createConv()]);
    dictionary = Object.assign(Object.create(null), { gain: tf.variable(tf.scalar(1)) });
    heads = new Heads();
    unrelated = [new Date(), new Float32Array(4), tf.scalar(1)];
  }
  expect([...new Containers().variables().keys()].sort()).toEqual([
    'byName.2.nested.0.0.weight',
    'byName.main.weight',
    'dictionary.gain',
    'heads.convs.0.weight',
    'unique.0.weight',
  ]);
});

test('a Map that indexes layers does not rename them, and ambiguous keys throw', () => {
  class Indexed extends Module {
    index = new Map([['main', createConv()]]);
    layers = [...this.index.values()];
  }
  const module = new Indexed();
  expect([...module.variables().keys()]).toEqual(['layers.0.weight']);
  module.index.set(1, createConv()).set('1', createConv());
  expect(() => module.variables()).toThrow('have the path "index.1.weight"');
});

test("an error names the layer's path, in its message and its stack", () => {
  class Reshape extends Module {
    forward(x) {
      return tf.reshape(x, [5]);
    }
  }
  class Net extends Module {
    decoder = { stages: [new ConvBlock(1, 2), new ConvBlock(3, 2), new Reshape()] };
    forward(x, indices) {
      return indices.reduce((y, index) => this.decoder.stages[index].forward(y, INFERENCE), x);
    }
  }
  const runStages = (indices) => () => new Net().forward(tf.ones([1, 2, 2, 1]), indices);
  expect(runStages([0, 1])).toThrow(/^In layer decoder\.stages\.1\.conv \(Conv2d\) of Net: conv2d/);
  const stack = expect.stringContaining('In layer decoder.stages.2 (Reshape) of Net: ');
  expect(runStages([2])).toThrow(expect.objectContaining({ stack }));
});
