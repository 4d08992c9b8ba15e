import { classList } from '@seg/data';
import { INFERENCE } from '@seg/layers';
import { createModel, withClasses } from '@seg/models';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { expectClose, seeded } from '../../../scripts/testing/oracle.js';

const createSource = (classes, settings = {}, architecture = 'unet') =>
  createModel(architecture, { classes: classList(classes), options: { width: 1 }, ...settings });
const BLUE = [0, 0, 200];
const GRAY = [9, 9, 9];
const CRACK = [
  { name: 'road', color: GRAY },
  { name: 'crack', color: BLUE },
];
const TERRAIN = [...CRACK, { name: 'grass', color: [0, 99, 0] }];

test.for([
  ['two default classes', CRACK, 2, CRACK],
  ['numbered classes', TERRAIN, 3, TERRAIN],
  ['default classes of another count', CRACK, 3, 3],
  ['other names', CRACK, ['background', 'pothole'], ['background', 'pothole']],
  ['the same names without colors', TERRAIN, ['grass', 'crack', 'road'], TERRAIN.toReversed()],
  [
    'a stated color',
    CRACK,
    ['road', { name: 'crack', color: [1, 2, 3] }],
    [CRACK[0], { name: 'crack', color: [1, 2, 3] }],
  ],
  [
    'unnamed mask colors',
    TERRAIN,
    [
      { name: 'background', color: GRAY },
      { name: 'class #006300', color: [0, 99, 0] },
      { name: 'class #0000c8', color: BLUE },
    ],
    [TERRAIN[0], TERRAIN[2], TERRAIN[1]],
  ],
  [
    'mask values',
    CRACK,
    ['background', { name: 'foreground', value: 38 }],
    [CRACK[0], { ...CRACK[1], value: 38 }],
  ],
])('class names and colors after fine-tuning on %s', ([, sourceClasses, classes, expected]) => {
  const { settings } = withClasses(createSource(sourceClasses), classList(classes));
  expect(settings.classes).toEqual(classList(expected));
});

test.for([
  ['unet', ['a', 'b', 'c'], ['c', 'a', 'b']],
  ['deepcrack', ['a', 'b', 'c'], ['B', 'new', 'a']],
  ['unet', ['a', 'b'], ['b', 'a']],
  ['deepcrack', ['a', 'b'], ['b', 'a']],
])('%s on %j predicts the same classes in the order %j', ([architecture, sourceNames, names]) => {
  const source = createSource(sourceNames, { options: { width: 2 } }, architecture);
  const tensorCount = tf.memory().numTensors;
  const model = withClasses(source, classList(names));
  expect(tf.memory().numTensors - tensorCount).toBe(model.network.variables().size);
  const pixels = seeded(1, [1, 16, 16, 3], { centre: 128, spread: 100 });
  const [[before], [after]] = [source, model].map((each) => each.forward(pixels, INFERENCE));
  const labels = names.map((name) =>
    sourceNames.indexOf(name === 'new' ? 'c' : name.toLowerCase()),
  );
  return expectClose(after, names.length === 2 ? tf.neg(before) : tf.gather(before, labels, 3));
});

test('settings and frozen layers carry over, but not an ignore value that is now a class', () => {
  const settings = { threshold: 0.3, resize: 64, tileSize: [96, 96], ignore: 2, bits: 12 };
  const source = createSource(2, settings);
  source.freeze('encoder');
  const model = withClasses(source, classList(2));
  expect(model.settings).toEqual(source.settings);
  expect([...model.network.parameters().keys()]).toEqual([...source.network.parameters().keys()]);
  expect(withClasses(source, classList(3)).settings.ignore).toBeUndefined();
  expect(() => withClasses(source, classList(2), { sed: 1 })).toThrow('Did you mean seed?');
});
