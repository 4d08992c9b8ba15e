import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { classList, splitOf, syntheticPavement } from '@seg/data';
import { withBlankWeights } from '@seg/layers';
import { createModel } from '@seg/models';
import { pickConfig, planOptions, planRun } from '@seg/train';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { withRecipes } from '../train-config.js';
import { folderName, readGrid } from './grid.js';

const read = async (contents) => readGrid(join(await folderOf({ file: contents }), 'file'));

test('named variants are crossed with every combination of the grid', async () => {
  const { seeds, shared, variants } = await read(
    '\ufeffsteps: 5\r\nseeds: 3, 4\r\nvariants:\r\n  a: { rate: 0.1 }\r\n  b:\r\ngrid:\r\n  model: [unet]\r\n  set: { width: [4, 8] }\r\n',
  );
  expect([seeds, shared]).toEqual([[3, 4], { steps: 5 }]);
  expect(variants.map(({ name, changes }) => [name, withRecipes(...changes)])).toEqual([
    ['a, unet, width=4', { rate: 0.1, model: 'unet', set: { width: 4 } }],
    ['a, unet, width=8', { rate: 0.1, model: 'unet', set: { width: 8 } }],
    ['b, unet, width=4', { model: 'unet', set: { width: 4 } }],
    ['b, unet, width=8', { model: 'unet', set: { width: 8 } }],
  ]);
});

test('a title that is left empty is no title', async () => {
  expect((await read('title:\nsteps: 5\ngrid: { rate: [0.1] }')).title).toBeUndefined();
});

const many = `[${[...Array(40).keys()].map((at) => at + 1)}]`;

test.for([
  ['steps: 5', 'nothing to compare'],
  ['grid: { steps: [1, 2] }', 'share one steps'],
  ['variants: { a: { ignore: 3 } }', 'share one ignore'],
  ['grid: { seed: [1, 2] }', 'seeds: [0, 1]'],
  ['grid: { model: unet }', 'model must be a list'],
  ['grid: { model: [unet, unet] }', '"unet" twice'],
  ['grid: { modle: [unet] }', 'Did you mean model?'],
  ['seeds: [a]\ngrid: { model: [unet] }', 'seeds cannot be ["a"]'],
  [`grid: { batch: ${many}, size: ${many} }`, '1600 variants; the limit is 1000'],
])('%j is refused', async ([contents, message]) => {
  await expect(read(contents)).rejects.toThrow(message);
});

test('any two names get plain folders of their own', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('+', '*', '/..', 'É'),
      (name, more) => {
        expect(folderName(name)).toMatch(/^[a-z0-9-]{6,67}$/);
        expect(folderName(name + more)).not.toBe(folderName(name));
      },
    ),
  );
});

test.for(readdirSync('examples/papers'))('every variant of %s can be planned', async (file) => {
  const split = splitOf([syntheticPavement(0, { width: 48, height: 40 })]);
  const data = { classes: classList(2), splits: { train: split, val: split } };
  const { shared, variants } = await readGrid(join('examples/papers', file));
  for (const { changes } of variants) {
    const config = withRecipes(shared, ...changes);
    const model = withBlankWeights(() =>
      createModel(config.model, { classes: data.classes, options: config.set }),
    );
    expect(planRun(model, data, planOptions(pickConfig(config), model, data)).budget).toEqual({
      minutes: shared.minutes,
    });
    model.dispose();
  }
});
