import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withOutputDirectory } from '@seg/core/node';
import { writeMask } from '@seg/data/node';
import { Conv2d, Sequential } from '@seg/layers';
import { defineModel } from '@seg/models';
import { measureMasks, startWorker, survey } from '@seg/survey';
import { describe, expect, test } from 'vitest';
import { folderOf, greyPng, picture } from '../../../scripts/testing/files.js';
import { barred, contentsOf, darkness, darknessModel } from '../../../scripts/testing/surveys.js';
import { REPORT_FILES } from './output-names.js';
import { recognizeMeasureFiles, recognizeSurveyFiles } from './recognize.js';

const model = await darknessModel();
const predict = (paths, options) => survey(model, paths, { definitions: [darkness], ...options });
const createImage = (length) =>
  picture(barred(length, 64, 32), 64)
    .png()
    .toBuffer();
const createMask = (length) =>
  greyPng(
    barred(length, 64, 32).map((value) => Number(value < 99)),
    64,
  );
const createImages = () => folderOf({ 'a.png': createImage(30), 'b.png': createImage(40) });
const listFiles = (directory) =>
  Object.keys(contentsOf(directory))
    .filter((file) => !file.startsWith('.seg/'))
    .sort();

async function expectRefusal(directory, run, message) {
  const before = contentsOf(directory);
  const error = await run().catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('--overwrite');
  expect(contentsOf(directory)).toEqual(before);
}

describe("a user's files", () => {
  test.for([
    ...REPORT_FILES,
    ...['masks', 'masks/a.png', 'masks/a.tif', 'overlays/a.jpg', 'records/a.json'],
    ...['probabilities/a.png', 'features/a/level-1.jpg'],
  ])('predict refuses to replace %s', async (file) => {
    const images = await createImages();
    const out = await folderOf({ 'records/own.json': '{"name":"own"}', [file]: '{}' });
    for (const overwrite of [false, true]) {
      const options = { out, overwrite, probabilities: true, levels: true };
      await expectRefusal(out, () => predict(images, options), 'was not written by this command');
    }
  });

  test.for([...REPORT_FILES, 'overlays/a.jpg'])('measure refuses to replace %s', async (file) => {
    const [masks, out] = [
      await folderOf({ 'a.png': createMask(30) }),
      await folderOf({ [file]: '' }),
    ];
    for (const overwrite of [false, true])
      await expectRefusal(out, () => measureMasks(masks, { out, overwrite }), 'was not written');
  });

  test('files beside the results survive, and images among them are inputs', async () => {
    const directory = await folderOf({
      'a.png': createImage(30),
      'frames/f.png': createImage(40),
      'overlays/a.tiles/notes.txt': 'text',
      'records/invalid.json': '{',
      'records/null.json': 'null',
      'records/own.json': '{"name":"own","result":{}}',
    });
    const before = contentsOf(directory);
    for (const overwrite of [false, false, true]) {
      const { images, failed } = await predict(directory, { out: directory, overwrite });
      expect([images.map(({ input }) => input), failed]).toEqual([
        ['a.png', 'frames/f.png'].map((file) => join(directory, file)),
        [],
      ]);
    }
    expect(contentsOf(directory)).toMatchObject(before);
    const overlays = join(directory, 'overlays');
    await expectRefusal(directory, () => predict(overlays, { out: directory }), 'has no inputs');
  });

  test('a corrected mask is kept, and a corrupt record is reported', async () => {
    const [images, out] = [await createImages(), await folderOf()];
    await predict(images, { out });
    fs.writeFileSync(join(out, 'masks/b.png'), await createMask(10));
    expect(await predict(images, { out })).toMatchObject({ skipped: 2 });
    const rerun = () => predict(join(images, 'a.png'), { out, flip: true, overwrite: true });
    await expectRefusal(out, rerun, 'b.png has changed since');
    fs.writeFileSync(join(out, 'records/b.json'), '{');
    await expectRefusal(out, rerun, 'b.json has changed since');
  });

  test('a second run into a directory in use is refused', async () => {
    const [images, out] = [await createImages(), await folderOf()];
    await withOutputDirectory(out, { owner: 'predict' }, () =>
      expect(predict(images, { out })).rejects.toMatchObject({ code: 'SEG_OUTPUT_LOCKED' }),
    );
  });
});

describe('overwrite', () => {
  async function createSurvey() {
    const [images, out] = [await createImages(), await folderOf()];
    await predict(images, { out, probabilities: true, regions: true });
    const rerun = (options) => predict(join(images, 'a.png'), { out, overwrite: true, ...options });
    return { images, out, rerun };
  }

  test('new options for one image give the directory of a fresh run on all', async () => {
    const [{ images, out, rerun }, fresh] = [await createSurvey(), await folderOf()];
    expect(await rerun({ mmPerPixel: 2 })).toMatchObject({ images: { length: 2 }, reprocessed: 1 });
    await predict(images, { out: fresh, mmPerPixel: 2 });
    expect(contentsOf(out)).toEqual(contentsOf(fresh));
    expect(await rerun({ mmPerPixel: 2 })).toMatchObject({ images: { length: 1 }, reprocessed: 0 });
    expect(contentsOf(out)).toEqual(contentsOf(fresh));
  });

  test('results whose input is missing are not given up', async () => {
    const { images, out, rerun } = await createSurvey();
    fs.rmSync(join(images, 'b.png'));
    await expectRefusal(out, rerun, /inputs are missing[^]*b.png: records\/b.json, masks\/b.png/);
  });

  test('an input that fails leaves no outdated file, unless all fail', async () => {
    const { images, out, rerun } = await createSurvey();
    const before = contentsOf(out);
    expect(await rerun({ severity: 'ltpp' })).toMatchObject({ failed: { length: 2 } });
    expect(contentsOf(out)).toEqual(before);
    fs.writeFileSync(join(images, 'b.png'), 'text');
    expect(await rerun()).toMatchObject({ failed: [{ input: join(images, 'b.png') }] });
    expect(listFiles(out).join(' ')).toBe(
      'cracks.csv images.csv masks/a.png overlays/a.jpg records/a.json report.html',
    );
  });

  test('a job that was killed among its renames is completed and cleaned up', async () => {
    const [images, out, fresh] = [await createImages(), await folderOf(), await folderOf()];
    await Promise.all([out, fresh].map((directory) => predict(images, { out: directory })));
    const record = JSON.parse(fs.readFileSync(join(out, 'records/b.json'), 'utf8'));
    await withOutputDirectory(out, { owner: 'predict' }, async (output) => {
      const pendingFiles = ['masks/b.png', 'overlays/b.jpg', 'probabilities/b.png'];
      await output.write(
        'records/b.json',
        JSON.stringify({ ...record, result: undefined, pendingFiles }),
      );
      await output.write('probabilities/b.png', 'stale');
    });
    await predict(join(images, 'a.png'), { out });
    expect(contentsOf(out)).toEqual(contentsOf(fresh));
  });

  test('measure replaces all of its earlier results, and reads none as a mask', async () => {
    const out = await folderOf({ 'a.png': createMask(30), 'b.png': createMask(40) });
    await measureMasks(out, { out, regions: true });
    await expect(measureMasks(out, { out })).rejects.toMatchObject({ code: 'SEG_OUTPUT_EXISTS' });
    fs.rmSync(join(out, 'b.png'));
    expect(await measureMasks(out, { out, overwrite: true })).toMatchObject({
      images: { length: 1 },
      failed: [],
    });
    expect(listFiles(out).join(' ')).toBe('a.png cracks.csv images.csv overlays/a.jpg report.html');
  });
});

describe('directories of a release without manifests', () => {
  // A model, its inputs (a PNG, a wide GeoTIFF, a video) and their results. Never regenerate it.
  const stored = JSON.parse(
    gunzipSync(fs.readFileSync(join(import.meta.dirname, 'stored/1-survey.json.gz'))),
  );
  const STORED_OPTIONS = { tile: 512, probabilities: true, features: ['layers.0'], regions: true };
  const definition = defineModel({
    name: 'darkness',
    build: ({ channels, outputs }) => new Sequential(new Conv2d(channels, outputs, { size: 1 })),
  });

  async function restoreFiles() {
    const root = await folderOf(
      Object.fromEntries(
        Object.entries(stored).map(([file, text]) => [file, Buffer.from(text, 'base64')]),
      ),
    );
    const out = join(root, 'predicted');
    const resume = (options) =>
      survey(join(root, 'model.safetensors'), join(root, 'inputs'), {
        out,
        definitions: [definition],
        ...options,
      });
    return { root, out, resume };
  }

  test('every file is recognized, and only for the command that wrote it', async () => {
    const { root, out } = await restoreFiles();
    const measured = join(root, 'measured');
    expect((await recognizeSurveyFiles(out)).sort()).toEqual(listFiles(out));
    expect((await recognizeMeasureFiles(measured)).sort()).toEqual(listFiles(measured));
    expect([await recognizeMeasureFiles(out), await recognizeSurveyFiles(measured)]).toEqual([
      [],
      [],
    ]);
    await measureMasks(join(out, 'masks/a.png'), { out: measured, overwrite: true });
    expect(listFiles(measured).join(' ')).toBe('cracks.csv images.csv overlays/a.jpg report.html');
  });

  test("a user's file under any of those names is not recognized", async () => {
    const { out } = await restoreFiles();
    const image = picture(barred(30, 64, 32), 64);
    for (const file of listFiles(out).filter((file) => !file.startsWith('records/'))) {
      const [, format] = /\.(jpg|tif)$/.exec(file) ?? [];
      const contents = format ? await image.clone().toFormat(format).toBuffer() : 'image,width\r\n';
      fs.writeFileSync(join(out, file), contents);
    }
    const classes = JSON.parse(fs.readFileSync(join(out, 'records/a.json'), 'utf8')).result.classes;
    const correctedMask = { width: 64, height: 32, labels: new Uint8Array(64 * 32) };
    await writeMask(join(out, 'masks/a.png'), correctedMask, classes);
    expect(await recognizeSurveyFiles(out)).toEqual(
      ['a', 'drive', 'wide'].map((name) => `records/${name}.json`),
    );
  });

  test('a survey resumes with the same tables, and can be overwritten', async () => {
    const { root, out, resume } = await restoreFiles();
    const { 'report.html': report, ...before } = contentsOf(out);
    await expect(resume()).rejects.toThrow('another model or other options');
    expect(contentsOf(out)).toEqual({ ...before, 'report.html': report });
    expect(await resume(STORED_OPTIONS)).toMatchObject({ skipped: 3, failed: [] });
    expect(contentsOf(out)).toMatchObject(before);

    for (const file of ['inputs/drive.mp4', 'predicted/records/drive.json'])
      fs.rmSync(join(root, file));
    expect(await resume({ tile: 512, overwrite: true })).toMatchObject({ failed: [] });
    expect(
      fs.readdirSync(out).filter((name) => /probabilities|features|regions/.test(name)),
    ).toEqual([]);
  });
});

test.for([
  [
    /survey has no option "tileSize". Did you mean tile/,
    () => predict('a', { out: 'o', tileSize: 8 }),
  ],
  [/no option "fixedTileSize"/, () => predict('a', { out: 'o', fixedTileSize: [8, 8] })],
  [/Invalid out for survey/, () => predict('a', {})],
  [/Invalid paths/, () => predict([], { out: 'o' })],
  [/Invalid tile.*got \[1, 2, 3\]/, () => predict('a', { out: 'o', tile: [1, 2, 3] })],
  [/Invalid overwrite.*got "false"/, () => predict('a', { out: 'o', overwrite: 'false' })],
  [/Invalid severity/, () => predict('a', { out: 'o', severity: { levels: [] } })],
  [/Invalid cracks/, () => measureMasks('a', { cracks: 'crack' })],
  [/Did you mean out/, () => measureMasks('a', { outputDir: 'o' })],
  [/Invalid root/, () => startWorker('', {})],
])('an invalid argument rejects with %s', ([message, call]) =>
  expect(call()).rejects.toThrow(message),
);
