import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withOutputDirectory } from '@seg/core/node';
import { readImage } from '@seg/data/node';
import { SEVERITIES } from '@seg/measure';
import { measureMasks, survey } from '@seg/survey';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { folderOf, greyPng, segJson } from '../../../scripts/testing/files.js';
import {
  barred,
  barredPng,
  contentsOf,
  darkness,
  darknessModel,
} from '../../../scripts/testing/surveys.js';

const model = await darknessModel();
const run = (inputs, options) =>
  survey(model, [inputs].flat(), { definitions: [darkness], ...options });
const table = (out, name) =>
  Papa.parse(readFileSync(join(out, name), 'utf8'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;

test('a crack across tiles is one crack, in the tables and when its mask is measured', async () => {
  const [photos, out] = [await folderOf({ 'a.png': barredPng(180) }), await folderOf()];
  const options = { mmPerPixel: 2, roadDirection: 90, severity: SEVERITIES.ltpp };
  const { images } = await run(photos, { out, probabilities: true, ...options });
  const crack = {
    length: expect.closeTo(360, -1),
    meanWidth: 10,
    area: 3600,
    angle: 0,
    kind: 'transverse',
  };
  expect(table(out, 'cracks.csv')).toMatchObject([
    { image: 'a', class: 'crack', unit: 'mm', severityByWidth: 'moderate', ...crack },
  ]);
  expect(table(out, 'images.csv')).toMatchObject([
    { cracks: 1, 'area of crack': 3600, 'area of road': 4 * 29_100 },
  ]);
  const { data } = await readImage(images[0].probabilities[0]);
  expect([data[0], data[3 * (22 * 200 + 50)]]).toEqual([0, 255]);
  expect(
    await segJson('measure', join(out, 'masks'), '--mm-per-pixel', 2, '--road-direction', -90),
  ).toMatchObject({ unit: 'mm', images: [{ cracks: [crack] }] });
});

test('a second run skips what is finished, and does what failed, was cut off or was deleted', async () => {
  const photos = await folderOf({
    'a.png': barredPng(50),
    'b.png': barredPng(60),
    'c.png': 'text',
    'd.png': barredPng(80),
  });
  const [out, fresh] = [join(photos, 'out'), await folderOf()];
  expect(await run(photos, { out })).toMatchObject({
    skipped: 0,
    images: { length: 3 },
    failed: [{ input: join(photos, 'c.png') }],
  });
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toMatch(/Files that failed.*c.png/);

  writeFileSync(join(photos, 'c.png'), await barredPng(70));
  rmSync(join(out, 'masks', 'b.png'));
  const record = JSON.parse(readFileSync(join(out, 'records', 'd.json'), 'utf8'));
  await withOutputDirectory(out, { owner: 'predict' }, (output) =>
    output.write('records/d.json', JSON.stringify({ ...record, result: undefined })),
  );
  const { mtimeMs } = statSync(join(out, 'masks', 'a.png'));
  expect(await run(photos, { out })).toMatchObject({
    skipped: 1,
    images: { length: 4 },
    failed: [],
  });
  expect(statSync(join(out, 'masks', 'a.png')).mtimeMs).toBe(mtimeMs);
  await run(
    ['a', 'b', 'c', 'd'].map((stem) => join(photos, `${stem}.png`)),
    { out: fresh },
  );
  expect(contentsOf(out)).toEqual(contentsOf(fresh));

  const moved = await folderOf();
  cpSync(join(photos, 'a.png'), join(moved, 'a.png'));
  expect(await run(moved, { out })).toMatchObject({ skipped: 1 });
});

test('inputs of one stem keep their own results, in one run or in two', async () => {
  const photos = await folderOf({
    'x/a.png': barredPng(50),
    'y/A.png': barredPng(60),
    'z/x_a.png': barredPng(70),
  });
  const out = await folderOf();
  await run([join(photos, 'x'), join(photos, 'y')], { out });
  await run(join(photos, 'z'), { out });
  expect(await run(join(photos, 'y'), { out })).toMatchObject({ skipped: 1 });
  expect(table(out, 'cracks.csv').map(({ image, area }) => [image, area])).toEqual([
    ['x_a', 250],
    ['y_A', 300],
    ['z_x_a', 350],
  ]);
});

test('results of other options, of a changed photo, or without a record, are replaced only on request', async () => {
  const [photos, out] = [await folderOf({ 'a.png': barredPng(50) }), await folderOf()];
  await run(photos, { out });
  await expect(run(photos, { out, flip: true })).rejects.toThrow(/another model or other options/);
  writeFileSync(join(photos, 'a.png'), await barredPng(90));
  await expect(run(photos, { out })).rejects.toThrow(/a.png has changed/);
  expect((await run(photos, { out, overwrite: true })).images[0].pixels[1]).toBe(450);
  rmSync(join(out, 'records'), { recursive: true });
  await expect(run(photos, { out })).rejects.toThrow(/a.png exists.*--overwrite/);
});

test('an image that was not measured has empty totals, not 0', async () => {
  const [images, out] = [await folderOf({ 'a.png': barredPng(50) }), await folderOf()];
  await run(images, { out, measure: false });
  expect(table(out, 'images.csv')).toMatchObject([
    { cracks: null, length: null, maxWidth: null, regions: null, 'area of crack': 250 },
  ]);
});

test('names stay text in the tables and the page', async () => {
  const [photos, out] = [await folderOf({ '=1+1,a.png': barredPng(50) }), await folderOf()];
  await survey(await darknessModel(['road', '</script><b>']), [photos], {
    out,
    definitions: [darkness],
  });
  expect(table(out, 'regions.csv')).toMatchObject([
    { image: "'=1+1,a", class: '</script><b>', area: 250, perimeter: 110 },
  ]);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).not.toContain('</script><b>');
});

test('masks are measured as they are saved, past a bad one', async () => {
  const saved = (ink) =>
    greyPng(
      barred(100).map((grey) => (grey < 99 ? ink : 0)),
      200,
    );
  for (const ink of [1, 255]) {
    const folder = await folderOf({ 'a.png': saved(ink), 'b.png': 'text' });
    const out = await folderOf();
    expect(await measureMasks([folder], { out, regions: true })).toMatchObject({
      unit: 'px',
      images: [{ cracks: [{ meanWidth: 5, area: 500 }], regions: [{ perimeter: 210 }] }],
      failed: [{ input: join(folder, 'b.png') }],
    });
    expect((await readImage(join(out, 'overlays', 'a.jpg'))).width).toBe(200);
  }
});
