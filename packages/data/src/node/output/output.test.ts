import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { classList, syntheticPavement } from '@seg/data';
import {
  checkDataset,
  convertDataset,
  eachFile,
  encodeJpeg,
  listMasks,
  prelabel,
  writeMask,
} from '@seg/data/node';
import sharp from 'sharp';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { photo, readAll } from '../../../../../scripts/testing/datasets.js';
import { folderOf, greyPng } from '../../../../../scripts/testing/files.js';
import { readFiles } from '../../../../../scripts/testing/read-files.js';

const NOT_OWNED = { code: 'SEG_OUTPUT_NOT_OWNED' };
const EXISTS = { code: 'SEG_OUTPUT_EXISTS' };

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const createDataset = (...stems) =>
  folderOf(
    Object.fromEntries(
      stems.flatMap((stem) => [
        [`images/${stem}.jpg`, photo(2, 2)],
        [`masks/${stem}.png`, greyPng([0, 255, 0, 0], 2)],
      ]),
    ),
  );

function writeUserFile(directory, name, contents) {
  fs.mkdirSync(dirname(join(directory, name)), { recursive: true });
  fs.writeFileSync(join(directory, name), contents);
}

/** Leaves the files as a release without manifests wrote them. */
const removeManifests = (directory) => fs.rmSync(join(directory, '.seg'), { recursive: true });

describe('convertDataset', async () => {
  const [oldSource, newSource] = [await createDataset('a', 'b'), await createDataset('b', 'c')];
  async function createConversion(options) {
    const out = await folderOf();
    await convertDataset(oldSource, { out, ...options });
    return out;
  }
  async function expectRejection(out, error = NOT_OWNED) {
    const files = readFiles(out);
    await expect(convertDataset(newSource, { out, overwrite: true })).rejects.toMatchObject(error);
    expect(readFiles(out)).toEqual(files);
  }

  test("leaves a user's dataset, even if its dataset.json is a copy of a conversion's", async () => {
    const copied = readFiles(await createConversion())['dataset.json'];
    for (const description of ['{ "classes": ["road", "crack"] }', copied]) {
      const out = await createDataset('b', 'mine');
      writeUserFile(out, 'dataset.json', description);
      await expectRejection(out);
    }
  });

  test.for([
    'images/mine.jpg',
    'test/masks/mine.png',
    'old/images/a.jpg',
    'val.txt',
    'dataset.yaml',
    'masks/a.png',
    'images/a.jpg',
  ])("neither deletes nor takes in a user's %s", async (name) => {
    for (const hasManifest of [true, false]) {
      const out = await createConversion();
      if (!hasManifest) removeManifests(out);
      writeUserFile(
        out,
        name,
        await (name.endsWith('png') ? greyPng([0, 0, 1, 1], 2) : photo(2, 2, 99)),
      );
      const later = new Date(Date.now() + 60_000);
      fs.utimesSync(join(out, name), later, later);
      await expectRejection(out);
    }
  });

  test.for([{}, { tile: 1, split: [1, 1] }])(
    'replaces a conversion that has no manifest: %o',
    async (options) => {
      const out = await createConversion(options);
      removeManifests(out);
      writeUserFile(out, 'notes.txt', 'mine');
      await expect(convertDataset(newSource, { out })).rejects.toMatchObject(EXISTS);
      await convertDataset(newSource, { out, overwrite: true });
      expect(Object.keys(readFiles(out))).toEqual([
        'dataset.json',
        'images/b.jpg',
        'images/c.jpg',
        'masks/b.png',
        'masks/c.png',
        'notes.txt',
      ]);
    },
  );

  test('does not replace its own source through a symbolic link', async () => {
    const [out, source] = [await createConversion(), await folderOf()];
    for (const name of ['images', 'masks']) fs.symlinkSync(join(out, name), join(source, name));
    await expect(convertDataset(source, { out, overwrite: true })).rejects.toThrow(
      'is being converted',
    );
  });

  test('an error leaves the earlier conversion unchanged', async () => {
    const [out, source] = [await createConversion(), await createDataset('b', 'c', 'd')];
    const files = readFiles(out);
    const onProgress = (done, total) =>
      done === total && fs.rmSync(join(source, 'images/c.jpg'), { force: true });
    await expect(convertDataset(source, { out, overwrite: true, onProgress })).rejects.toThrow(
      'c.jpg',
    );
    expect(readFiles(out)).toEqual(files);
  });

  test('a kill at any point leaves a whole dataset or none, and a rerun repairs it', async () => {
    const source = await createDataset('b', 'c');
    const out = join(source, 'out');
    await convertDataset(oldSource, { out });
    // A copy from before a rename or a deletion is what a kill at that point would leave.
    const [snapshotRoot, snapshots] = [await folderOf(), []];
    for (const method of ['rename', 'rm']) {
      const original = fs.promises[method];
      vi.spyOn(fs.promises, method).mockImplementation((path, ...args) => {
        if (path.startsWith(out)) {
          snapshots.push(join(snapshotRoot, String(snapshots.length)));
          fs.cpSync(source, snapshots.at(-1), { recursive: true });
        }
        return original(path, ...args);
      });
    }
    syncBuiltinESMExports();
    await convertDataset(source, { out, overwrite: true });
    vi.restoreAllMocks();
    syncBuiltinESMExports();

    const states = new Set();
    for (const snapshot of snapshots) {
      const directory = join(snapshot, 'out');
      const state = await readAll(directory).then(
        ({ labels }) => Object.keys(labels).sort().join(),
        ({ message }) => /incomplete/.exec(message)?.[0] ?? message,
      );
      states.add(state);
      const isIncomplete = state === 'incomplete';
      if (isIncomplete && fs.existsSync(join(directory, 'masks')))
        await expect(listMasks(join(directory, 'masks'))).rejects.toThrow('incomplete');
      await convertDataset(snapshot, { out: directory, overwrite: !isIncomplete });
      expect(readFiles(directory)).toEqual(readFiles(out));
    }
    expect([...states]).toEqual([
      'images/a.jpg,images/b.jpg',
      'incomplete',
      'images/b.jpg,images/c.jpg',
    ]);
  });

  test('a concurrent conversion to the same directory is rejected', async () => {
    const out = await folderOf();
    const results = await Promise.allSettled(
      [oldSource, newSource].map((source) => convertDataset(source, { out })),
    );
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(Object.keys((await readAll(out)).labels)).toHaveLength(2);
  });
});

describe('prelabel', async () => {
  const extent = { width: 48, height: 48 };
  const [a, b] = [1, 2].map((seed) => encodeJpeg(syntheticPavement(seed, extent).image));
  const images = await folderOf({ 'a.jpg': a, 'b.jpg': b });
  const mask = { ...extent, labels: new Uint8Array(48 * 48).fill(1) };
  const createDrafter = (names) => ({ classes: classList(names), draft: () => mask });
  const drafter = createDrafter(['background', 'crack']);
  const CORRECTIONS = {
    png: (path) => writeMask(path, mask, drafter.classes),
    labelme: (path) =>
      fs.writeFileSync(path, JSON.stringify({ ...JSON.parse(fs.readFileSync(path)), shapes: [] })),
  };

  test.for(
    ['png', 'labelme'].flatMap((format) =>
      [true, false].map((hasManifest) => ({ format, hasManifest })),
    ),
  )('overwrite replaces only uncorrected drafts: %o', async ({ format, hasManifest }) => {
    const out = await folderOf();
    const [corrected, uncorrected] = (await prelabel(images, { out, format })).drafts.map(
      ({ labels }) => labels,
    );
    if (!hasManifest) removeManifests(out);
    await CORRECTIONS[format](corrected);
    const before = [corrected, uncorrected].map((path) => fs.readFileSync(path));
    expect(await prelabel(images, { out, format, drafter, overwrite: true })).toMatchObject({
      drafts: [{ labels: uncorrected }],
      kept: [{ labels: corrected }],
      failed: [],
    });
    expect(fs.readFileSync(corrected)).toEqual(before[0]);
    expect(fs.readFileSync(uncorrected)).not.toEqual(before[1]);
  });

  test("drafts never join a user's dataset", async () => {
    const userMask = greyPng([0, 1], 2);
    for (const files of [
      { 'dataset.json': '{ "classes": ["road", "pothole"] }' },
      { 'masks/mine.png': userMask },
      { 'train/images/mine.jpg': photo(2, 1), 'train/labels/mine.png': userMask },
    ]) {
      const out = await folderOf(files);
      await expect(prelabel(images, { out, overwrite: true })).rejects.toMatchObject(NOT_OWNED);
      expect(Object.keys(readFiles(out))).toEqual(Object.keys(files));
    }
  });

  test('drafts of other classes replace all earlier drafts or none', async () => {
    const out = await folderOf();
    const options = { out, overwrite: true, drafter: createDrafter(['road', 'pothole']) };
    await prelabel(images, { out });
    await expect(prelabel(join(images, 'a.jpg'), options)).rejects.toThrow('background, crack');
    await prelabel(images, options);
    expect((await readAll(out)).names).toEqual(['road', 'pothole']);
  });

  test('more drafts keep an edited dataset.json', async () => {
    const out = await folderOf();
    await prelabel(join(images, 'a.jpg'), { out });
    writeUserFile(out, 'dataset.json', '{ "classes": ["road", "fissure"] }');
    await prelabel(join(images, 'b.jpg'), { out });
    const { names, labels } = await readAll(out);
    expect([names, Object.keys(labels).length]).toEqual([['road', 'fissure'], 2]);
  });

  test('a replaced draft does not keep an image of another format', async () => {
    const out = await folderOf();
    await prelabel(join(images, 'a.jpg'), { out });
    await prelabel(
      await folderOf({
        'a.png': sharp(await b)
          .png()
          .toBuffer(),
      }),
      { out, overwrite: true },
    );
    expect(fs.readdirSync(join(out, 'images'))).toEqual(['a.png']);
  });

  test("LabelMe drafts in the images' parent directory refer to their images", async () => {
    const out = await folderOf({ 'day/a.jpg': a });
    await prelabel(join(out, 'day'), { out, format: 'labelme' });
    expect(JSON.parse(readFiles(out)['a.json']).imagePath).toBe('day/a.jpg');
  });

  test("a drafter's invalid mask is not written", async () => {
    const out = await folderOf();
    for (const [invalidMask, message] of [
      [{ ...mask, labels: mask.labels.with(0, 2) }, /from 0 to 1.*got 2/],
      [{ ...mask, width: 24, height: 96 }, /expected 48×48, got 24×96/],
    ]) {
      const { failed } = await prelabel(images, {
        out,
        format: 'labelme',
        drafter: { ...drafter, draft: () => invalidMask },
      });
      expect(failed[0].reason).toMatch(message);
    }
    expect(readFiles(out)).toEqual({});
  });
});

test('checkDataset replaces only its own sheet, with or without a manifest', async () => {
  const [source, out] = [await createDataset('a'), await folderOf()];
  const [sheet, otherSheet] = ['a.html', 'b.html'].map((name) => join(out, name));
  await Promise.all([sheet, otherSheet].map((path) => checkDataset(source, { sheet: path })));
  await checkDataset(source, { sheet });
  removeManifests(out);
  await expect(checkDataset(source, { sheet, overwrite: false })).rejects.toMatchObject(EXISTS);
  await checkDataset(source, { sheet });
  fs.appendFileSync(otherSheet, '<p>My notes</p>');
  await expect(checkDataset(source, { sheet: otherSheet })).rejects.toMatchObject(NOT_OWNED);
});

test('eachFile rejects only after its running tasks have settled', async () => {
  const finished = [];
  async function runTask(index) {
    if (index === 0) throw new Error('failed');
    await new Promise((resolve) => setImmediate(resolve));
    finished.push(index);
  }
  await expect(eachFile([1, 0], runTask)).rejects.toThrow('failed');
  expect(finished).toEqual([1]);
});
