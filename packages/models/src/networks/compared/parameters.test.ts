import { classList } from '@seg/data';
import { INFERENCE, withBlankWeights, withSeed } from '@seg/layers';
import { createEncoder, createModel } from '@seg/models';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { expectClose } from '../../../../../scripts/testing/oracle.js';

function count(name) {
  const { network } = withBlankWeights(() => createModel(name, { classes: classList(2) }));
  const parameters = network.parameterCount();
  network.dispose();
  return parameters;
}

test('two have the parameters of segmentation_models.pytorch 0.5', () => {
  expect(count('fpn')).toBe(23_155_393);
  // Its head is a 3×3 on 16 channels, and ours a 1×1.
  expect(count('res-unet')).toBe(24_436_369 - 8 * 16);
});

// In millions. docs/networks.md has the sources, and the reasons for the wider gaps.
test.for([
  ['fcn', 134],
  ['segnet', 29.5],
  ['unet++', 9.04],
  ['ce-net', 29],
  ['deepcrack', 14.7],
  ['pspnet', 49],
  ['deeplabv3+', 40.3],
  ['mobilevit', 6.4],
  ['ddrnet', 5.7],
  ['linknet', 11.5],
  ['liteseg', 4.38 - 1.28],
  ['stdc-seg', 8.3, 0.02],
  ['bisenet-v2', 3.36, 0.06],
  ['axial-deeplab', 12.1, 0.08],
])('%s has about its published %f', ([name, millions, gap = 0.01]) => {
  expect(Math.abs(count(name) / 1e6 / millions - 1)).toBeLessThan(gap);
});

test.for(['resnet50', 'mobilenet-v2'])(
  "a dilated %s holds the strided one's map at every fourth place",
  async (name) => {
    const x = tf.randomNormal([1, 64, 64, 3], 0, 1, 'float32', 1);
    const [strided, dilated] = [32, 8].map(
      (outputStride) =>
        withSeed(0, () => createEncoder(name, 3, { outputStride })).forward(x, INFERENCE)[4],
    );
    await expectClose(
      tf.stridedSlice(dilated, [0, 0, 0, 0], dilated.shape, [1, 4, 4, 1]),
      strided,
      1e-4,
    );
  },
);
