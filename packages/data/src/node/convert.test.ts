import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkDataset, convertDataset } from '@seg/data/node';
import { writeArrayBuffer } from 'geotiff';
import { expect, test } from 'vitest';
import { drawn, photo, readAll } from '../../../../scripts/testing/datasets.js';
import { folderOf, greyPng, picture } from '../../../../scripts/testing/files.js';
import { readFiles } from '../../../../scripts/testing/read-files.js';

const NAME = '<img src=x onerror=alert(1)>';
const labelMe = (extra) =>
  JSON.stringify({
    shapes: [
      {
        label: NAME,
        shape_type: 'rectangle',
        points: [
          [0, 0],
          [4, 0],
        ],
      },
    ],
    ...extra,
  });
const LABELS = drawn('11111', '.....', '.....');

test('a converted dataset reads back the same, with names that neither meet nor leave the folder', async () => {
  const imageData = (await photo(5, 3, 1)).toString('base64');
  const folder = await folderOf({
    'x/a.jpg': photo(5, 3),
    'x/a.json': labelMe(),
    'y/a.json': labelMe({ imageData, imagePath: '../../../../evil.jpg' }),
  });
  const out = join(folder, 'out');
  await convertDataset(folder, { out });
  expect(Object.keys(readFiles(out))).toEqual([
    'dataset.json',
    'images/x_a.jpg',
    'images/y_a.png',
    'masks/x_a.png',
    'masks/y_a.png',
  ]);
  expect(await readAll(out)).toMatchObject({
    names: ['background', NAME],
    labels: { 'images/x_a.jpg': LABELS, 'images/y_a.png': LABELS },
  });
  await expect(convertDataset(folder, { out })).rejects.toThrow(/--overwrite/);
  await expect(convertDataset(out, { out, overwrite: true })).rejects.toThrow(
    /holds the dataset itself/,
  );

  expect(
    await convertDataset(folder, {
      out,
      overwrite: true,
      tile: [2, 3],
      dropEmpty: true,
      split: [1, 1],
    }),
  ).toMatchObject({ splits: { train: 2, val: 2 }, dropped: 4 });
  const { labels, splits } = await readAll(out);
  expect(Object.values(labels)).toEqual(
    [0, 1].flatMap(() => [drawn('111', '...'), drawn('11*', '..*')]),
  );
  expect(new Set(splits.val.items.map(({ name }) => name.split('_')[0])).size).toBe(1);
});

test('a white class is not taken for the ignored value', async () => {
  const mask = picture([0, 0, 0, 255, 255, 255, 200, 0, 0], 3, 3).png().toBuffer();
  const [folder, out] = [await folderOf({ 'a.jpg': photo(3, 1), 'a.png': mask }), await folderOf()];
  await convertDataset(folder, { out });
  expect((await readAll(out)).labels).toEqual({ 'images/a.jpg': [0, 1, 2] });
});

test('tiles keep their bands', async () => {
  const values = Uint8Array.from({ length: 20 }, (_, at) => at);
  const bands = Buffer.from(
    writeArrayBuffer(values, { width: 2, height: 2, PhotometricInterpretation: 1 }),
  );
  const out = await folderOf();
  await convertDataset(
    await folderOf({ 'test/a.tif': bands, 'test/a_mask.png': greyPng([0, 1, 0, 0], 2) }),
    { out, tile: [1, 2] },
  );
  expect([...(await (await readAll(out)).splits.test.load(1)).image.data]).toEqual([
    ...values.slice(10),
  ]);
});

test('names stay text in the contact sheet', async () => {
  const folder = await folderOf({ 'a&b.jpg': photo(5, 3), 'a&b.json': labelMe() });
  const sheet = join(await folderOf(), 'sheet.html');
  expect((await checkDataset(folder, { sheet })).classes[1]).toMatchObject({
    name: NAME,
    pixels: 5,
    share: 1 / 3,
  });
  const html = readFileSync(sheet, 'utf8');
  expect(html).toMatch(/&lt;img src=x[^]*a&amp;b.jpg/);
  expect(html).not.toContain(NAME);
});
