import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classList, syntheticPavement } from '@seg/data';
import { drawShapes, labelMeDrawing, parseLabelMe } from '@seg/data/annotations';
import { encodeJpeg, prelabel } from '@seg/data/node';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAll } from '../../../../scripts/testing/datasets.js';
import { folderOf } from '../../../../scripts/testing/files.js';
import { toLabelMe } from './to-labelme.js';

const { image, mask } = syntheticPavement(1);
const f1 = (a, b) =>
  (2 * a.filter((label, at) => label && b[at]).length) / [...a, ...b].filter(Boolean).length;

test.for(['png', 'labelme'])(
  'the filter finds cracks, and its %s drafts are a dataset',
  async (format) => {
    const [photos, out] = [
      await folderOf({ 'a.jpg': encodeJpeg(image), 'bad.jpg': 'text' }),
      await folderOf(),
    ];
    expect(await prelabel([photos], { out, format })).toMatchObject({
      drafts: [{}],
      failed: [{ input: join(photos, 'bad.jpg') }],
    });
    const { names, labels } = await readAll(out);
    expect(names).toEqual(['background', 'crack']);
    expect(f1(Object.values(labels)[0], mask.labels)).toBeGreaterThan(0.75);
    await expect(prelabel([photos], { out, format })).rejects.toThrow(/--overwrite/);
  },
);

test('LabelMe drafts may go beside their photos', async () => {
  const out = await folderOf({ 'a b.jpg': encodeJpeg(image) });
  await prelabel([out], { out, format: 'labelme' });
  expect(JSON.parse(readFileSync(join(out, 'a b.json'), 'utf8'))).toMatchObject({
    imagePath: 'a b.jpg',
    imageData: null,
    imageWidth: 256,
  });
});

test('polygons give a mask back, with its holes and islands, but for corners', async () => {
  const classes = classList(['_background_', 'a', 'b']);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(2), { minLength: 25, maxLength: 25 }), async (cells) => {
      const labels = new Uint8Array(625).map(
        (_, at) => cells[5 * Math.floor(at / 125) + Math.floor((at % 25) / 5)],
      );
      const file = toLabelMe({ width: 25, height: 25, labels }, classes, 'a.jpg');
      const { values, names } = drawShapes((await labelMeDrawing(parseLabelMe(file))).shapes, {
        width: 25,
        height: 25,
      });
      const middles = cells.map(
        (_, cell) => values[125 * Math.floor(cell / 5) + 5 * (cell % 5) + 52],
      );
      expect(middles.map((value) => ({ a: 1, b: 2 })[names[value]] ?? 0)).toEqual(cells);
    }),
    { seed: 2 },
  );
});
