import { classList } from '@seg/data';
import { Conv2d, INFERENCE } from '@seg/layers';
import * as models from '@seg/models';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const { createEncoder, createModel, defineModel } = models;

const build = ({ channels, outputs }) => new Conv2d(channels, outputs);
const own = defineModel({ name: 'own', options: { width: 2 }, build });
const create = (options) => createModel(own, { classes: 2, ...options });
const define = (fields) => defineModel({ name: 'own', build, ...fields });

test.for([[2], [25], [['road', 'crack']], [['road', { name: 'crack', color: [1, 2, 3] }]]])(
  'createModel accepts the classes %j, as classList does',
  ([classes]) => expect(create({ classes }).settings.classes).toEqual(classList(classes)),
);

test('sizes may be one number, and an undefined option is absent', () => {
  const model = create({ tileSize: 64, options: { width: undefined } });
  expect(model.settings).toMatchObject({ tileSize: [64, 64], options: { width: 2 } });
  expect(models.summarize(model, 32)).toEqual(models.summarize(model, [32, 32]));
});

test.for([
  ['Did you mean classes?', () => create({ numClasses: 3 })],
  ['Did you mean channels?', () => create({ inChannels: 1 })],
  ['pass { options: { width } }', () => create({ width: 4 })],
  ['Invalid classes', () => create({ classes: 'ab' })],
  ['Invalid classes', () => create({ classes: ['crack'] })],
  ['Invalid seed', () => create({ seed: '1' })],
  ['Invalid pretrained', () => create({ pretrained: 'imagenet' })],
  ['Did you mean deviation?', () => create({ normalization: { mean: [0], std: [1] } })],
  ['Invalid deviation', () => create({ normalization: { mean: [0, 0], deviation: [1] } })],
  ['Invalid deviation', () => create({ normalization: { mean: [0], deviation: [0] } })],
  ['Invalid mean', () => create({ channels: 2, normalization: { mean: [0], deviation: [1] } })],
  ['Invalid options', () => createModel(own)],
  ['Invalid architecture', () => createModel(new Conv2d(3, 1), { classes: 2 })],
  ['Invalid depth', () => createModel('light-unet', { classes: 2, options: { depth: 1.5 } })],
  ['result of build', () => createModel(define({ build: () => ({}) }), { classes: 2 })],
  ['Invalid build', () => define({ build: undefined })],
  ['Did you mean sizeMultiple?', () => define({ size_multiple: 8 })],
  ['Did you mean rate?', () => define({ training: { lr: 0.1 } })],
  ['Invalid options.width', () => define({ options: { width: null } })],
  ['no option "form"', () => define({ choices: { form: ['plain'] } })],
  ['Did you mean outputStride?', () => createEncoder('resnet18', 3, { output_stride: 8 })],
  ['one of 8, 16, 32', () => createEncoder('resnet18', 3, { outputStride: 4 })],
  ['Invalid channels', () => createEncoder('resnet18', { outputStride: 8 })],
  ['Invalid size', () => models.summarize(create(), [32, 32, 3])],
  ['Invalid mode', () => create().forward(tf.ones([1, 2, 2, 3]))],
  ['Invalid pixels', () => create().forward(new Uint8Array(12), INFERENCE)],
  ['Did you mean definitions?', () => models.decodeModel(new Uint8Array(), { definition: own })],
])('misuse throws %s', ([message, call]) => expect(call).toThrow(message));

// These have tests of their own, and `downloadWeights` would open a connection.
const TESTED_ELSEWHERE = ['downloadWeights', 'parseSettings'];
const functionNames = Object.keys(models).filter(
  (name) => typeof models[name] === 'function' && !TESTED_ELSEWHERE.includes(name),
);

test.for(functionNames)('%s rejects an argument of the wrong type by name', async (name) => {
  const call = async () => (/^[A-Z]/.test(name) ? new models[name](5) : models[name](5));
  await expect(call()).rejects.toMatchObject({
    code: 'SEG_INVALID_ARGUMENT',
    message: expect.stringContaining(`for ${name}: expected`),
  });
});
