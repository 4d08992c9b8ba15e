import { compile } from '@seg/backend';
import { classList } from '@seg/data';
import { INFERENCE } from '@seg/layers';
import { crossEntropy } from '@seg/losses';
import { createModel, decodeModel, encodeModel, NETWORKS } from '@seg/models';
import { adam, createStep } from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { smallOptions } from '../../../scripts/testing/networks.js';
import { expectClose, values } from '../../../scripts/testing/oracle.js';

/**
 * Each family of encoders trains in at least one network. The other networks that default to a
 * ResNet get MobileNetV2, which has a fifth of the weights of the smallest one.
 */
const ENCODERS = {
  fcn: 'vgg16',
  pspnet: 'resnet50',
  linknet: 'resnet18',
  'stdc-seg': 'stdc2',
  mobilevit: 'mobilevit-xxs',
};
const LARGE_ENCODER_PATTERN = /vgg|resnet/;
/** Compiling a training step is most of a case's time, so one case changes several options. */
const MAX_CHANGES_PER_VARIANT = 3;

/** For each option of a network, its non-default values as [key, value]. */
const listOptionChanges = ({ options, choices = {} }) =>
  Object.entries(options).map(([key, value]) => {
    if (key === 'encoder') return value === 'plain' ? [[key, 'mobilenet-v2']] : [];
    const values =
      typeof value === 'boolean' ? [!value] : key === 'dropout' ? [0.1] : (choices[key] ?? []);
    return values.filter((other) => other !== value).map((other) => [key, other]);
  });

/** Each network with its defaults, and then variants that together have every value of every option. */
function* generateVariants() {
  for (const definition of NETWORKS) {
    const { name, options } = definition;
    const encoder = ENCODERS[name] ?? (/^resnet/.test(options.encoder) && 'mobilenet-v2');
    const baseOptions = { ...smallOptions(definition), ...(encoder && { encoder }) };
    yield [name, baseOptions];
    const changesByOption = listOptionChanges(definition);
    const changes = changesByOption.flat();
    const variantCount = Math.max(
      Math.ceil(changes.length / MAX_CHANGES_PER_VARIANT),
      ...changesByOption.map(({ length }) => length),
    );
    for (let variant = 0; variant < variantCount; variant++) {
      const entries = changes.filter((_, index) => index % variantCount === variant);
      yield [name, { ...baseOptions, ...Object.fromEntries(entries) }];
    }
  }
}

/** The sizes are odd and not multiples of 32. */
const SHAPES = [
  { classes: 2, shape: [1, 45, 61, 1] },
  { classes: 5, shape: [2, 37, 27, 4] },
];

/** Bands of each class, which show in the pixels through noise. */
function tinyBatch({ classes, shape }) {
  const [batch, height, width, channels] = shape;
  const labels = new Int32Array(batch * height * width).map(
    (_, at) => ((at % width) * classes) / width,
  );
  const noise = values(0, { shape, centre: 30, spread: 30 });
  return {
    shape,
    labels,
    pixels: noise.map(
      (value, at) => value + (190 * labels[Math.floor(at / channels)]) / (classes - 1),
    ),
  };
}

/** Cases alternate between the shapes, but large encoders take the first, which needs fewer steps. */
const CASES = [...generateVariants()].map(([name, options], index) => [
  name,
  options,
  SHAPES[LARGE_ENCODER_PATTERN.test(options.encoder) ? 0 : index % 2],
]);

test.for(CASES)(
  '%s with %j overfits %j, saves, loads and compiles',
  async ([name, options, given]) => {
    const tensors = tf.memory().numTensors;
    const batch = tinyBatch(given);
    const model = createModel(name, {
      classes: classList(given.classes),
      channels: given.shape[3],
      pretrained: false,
      options,
    });

    const step = createStep(model, { loss: crossEntropy(), optimizer: adam() });
    const losses = [];
    do losses.push(await step(batch, 0.015, losses.length));
    while (losses.at(-1) > losses[0] / 5 && losses.length < 100);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 5);
    step.dispose();

    const loaded = decodeModel(await encodeModel(model));
    const pixels = tf.tensor(batch.pixels, batch.shape);
    const forward = compile((x) => loaded.forward(x, INFERENCE));
    const [compiled, eager] = [await forward(pixels), model.forward(pixels, INFERENCE)];
    expect(compiled.map(({ shape }) => shape)).toEqual([
      [...given.shape.slice(0, 3), given.classes === 2 ? 1 : 5],
    ]);
    await expectClose(compiled[0], eager[0], 1e-3);

    tf.dispose([pixels, compiled, eager]);
    for (const held of [forward, model, loaded]) held.dispose();
    expect(tf.memory().numTensors).toBe(tensors);
  },
);
