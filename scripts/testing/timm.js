// The other half of bench/pytorch/encoder_cases.py.
import { INFERENCE } from '@seg/layers';
import { classList } from '@seg/data';
import { createModel } from '@seg/models';
import { expect } from 'vitest';
import { encodeSafetensors } from '../../packages/models/src/file/safetensors.js';
import { expectSketches, seeded, values } from './oracle.js';

function fillOf(name, shape) {
  const fanIn = shape.slice(1).reduce((size, side) => size * side, 1);
  if (shape.length > 1) return { spread: Number((fanIn ** -0.5).toPrecision(4)) };
  return { centre: /(weight|running_var)$/.test(name) ? 1 : 0, spread: 0.25 };
}

/** A safetensors file with timm's names and layout, and weights from the formula. */
export function timmFile({ weights }) {
  const tensors = Object.entries(weights).map(([name, shape], index) => [
    name,
    { shape, values: values(index, { shape, ...fillOf(name, shape) }) },
  ]);
  return encodeSafetensors({ tensors: new Map(tensors), metadata: {} });
}

export const modelOn = ({ name, image }) =>
  createModel('d2net', {
    classes: classList(2),
    channels: image.shape[3],
    options: { encoder: name, dilated: false },
  });

export function expectFeatures({ network: { encoder } }, { image, shapes, features }) {
  const maps = encoder.forward(seeded(0, image.shape), INFERENCE);
  expect(maps.map(({ shape }) => shape)).toEqual(shapes);
  expect(encoder.channels).toEqual(shapes.map((shape) => shape[3]));
  expectSketches(
    maps.map((map) => map.dataSync()),
    features,
    1e-4,
  );
}
