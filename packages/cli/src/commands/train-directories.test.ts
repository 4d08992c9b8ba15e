import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { classList } from '@seg/data';
import { createModel, decodeSettings } from '@seg/models';
import { writeModel } from '@seg/predict/node';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { folderOf, greyPng } from '../../../../scripts/testing/files.js';
import { trialJobs } from '../compare/job.js';
import { importDefinitions } from '../definitions.js';
import { print } from '../output.js';
import { run as runCompare } from './compare.js';
import { run as runTrain } from './train.js';

// The commands run in this process, on the backend that it has started.
vi.mock('../backend.js', () => ({ startBackend: async () => 'test' }));
vi.mock('../signals.js', () => ({ stopOnSignals: () => new AbortController().signal }));
vi.mock('../progress.js', () => ({
  progressBar: () => ({ update() {}, stop() {} }),
  counting: (operation) => operation(() => {}),
}));
vi.mock('../output.js', async (original) => ({
  ...(await original()),
  note: () => {},
  print: vi.fn(),
}));

// A comparison, its data and its one run, written before manifests existed. Never regenerate them.
const getStoredPath = (name) =>
  fileURLToPath(new URL(`../compare/stored/${name}`, import.meta.url));
const data = getStoredPath('data');
const readText = (...parts) => readFileSync(join(...parts), 'utf8');
const getResult = () => print.mock.lastCall[1];
const train = (options, directory = data) => runTrain(directory, options).then(getResult);
const compare = (grid, options, directory = data) =>
  runCompare(grid, directory, options).then(getResult);

const definitionDirectory = await folderOf({
  'net.ts': `import { defineModel } from '@seg/models';
import { build } from './build.js';
export default defineModel({ name: 'pointwise', build });`,
  'build.ts': `import { Conv2d } from '@seg/layers';
export const build = ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 1 });`,
});
const definition = join(definitionDirectory, 'net.ts');
const CONFIG = { model: definition, size: 8, batch: 1, steps: 1 };

async function copyData(editFile) {
  const directory = await folderOf();
  cpSync(data, directory, { recursive: true });
  await editFile((kind, extension) => join(directory, 'train', kind, `synthetic-0.${extension}`));
  return directory;
}

async function copyStoredComparison() {
  const out = await folderOf();
  const runDirectory = join(out, 'runs', 'dice-e1e025', 'seed-0');
  cpSync(getStoredPath('reports'), out, { recursive: true });
  cpSync(getStoredPath('run'), runDirectory, { recursive: true });
  return { out, runDirectory };
}

test("a user's options.json is kept: as the --config file, and when edited before --resume", async () => {
  const text = JSON.stringify(CONFIG);
  const out = await folderOf({ 'options.json': text });
  const config = join(out, 'options.json');
  await expect(train({ ...CONFIG, out })).rejects.toThrow('not written by this command');
  await train({ out, config, steps: 2, batch: 2 });
  expect(readText(config)).toBe(text);
  expect(await train({ out, resume: true })).toMatchObject({ resumedFromStep: 2, steps: 2 });

  const editedText = JSON.stringify({ steps: 3 });
  writeFileSync(config, editedText);
  expect(await train({ out, resume: true })).toMatchObject({ resumedFromStep: 2, steps: 3 });
  expect(readText(config)).toBe(editedText);
});

test('fine-tuning keeps class names and its starting model, and resumes only from that', async () => {
  const [first, second] = [await folderOf(), await folderOf()];
  const { files } = await train({ ...CONFIG, out: first, classes: ['road', 'crack'] });
  const bytes = readFileSync(files.best);
  const options = { ...CONFIG, model: files.best, define: [definition] };
  await expect(train({ ...options, out: first, overwrite: true })).rejects.toThrow(
    /best.safetensors is an input of this run/,
  );
  expect(readFileSync(files.best).equals(bytes)).toBe(true);
  const tuned = await train({ ...options, out: second });
  const { classes } = decodeSettings(readFileSync(tuned.files.best));
  expect(classes.map(({ name }) => name)).toEqual(['road', 'crack']);
  await expect(train({ out: second, resume: true, model: files.last })).rejects.toThrow(
    'startingModel was',
  );
});

test("fine-tuning applies the model's ignore value where it would become a class", async () => {
  const labels = Array.from({ length: 64 }, (_, index) => [0, 0, 1, 9][index % 4]);
  const files = [1, 2].flatMap((index) => [
    [
      `images/${index}.png`,
      greyPng(
        labels.map((label, offset) => label + offset * index),
        8,
      ),
    ],
    [`masks/${index}.png`, greyPng(labels, 8)],
  ]);
  const directory = await folderOf(Object.fromEntries(files));
  const first = await train({ ...CONFIG, out: await folderOf(), ignore: 9 }, directory);
  const options = { ...CONFIG, model: first.files.best, define: [definition] };
  const tuned = await train({ ...options, out: await folderOf() }, directory);
  expect(decodeSettings(readFileSync(tuned.files.best))).toMatchObject({
    ignore: 9,
    classes: { length: 2 },
  });
});

test.for(['report.html', 'results.md', 'results.csv', 'runs/dice-e1e025/seed-0/trial.json'])(
  "compare never replaces a user's %s, and then deletes nothing",
  async (name) => {
    const { out, runDirectory } = await copyStoredComparison();
    writeFileSync(join(out, name), 'mine');
    for (const overwrite of [false, true]) {
      await expect(compare(getStoredPath('grid.yaml'), { out, overwrite })).rejects.toMatchObject({
        code: 'SEG_OUTPUT_NOT_OWNED',
      });
    }
    expect(readText(out, name)).toBe('mine');
    expect(existsSync(join(runDirectory, 'best.safetensors'))).toBe(true);
  },
);

test('a comparison without manifests continues under its own defaults, on its own data only', async () => {
  const { out, runDirectory } = await copyStoredComparison();
  const grid = getStoredPath('grid.yaml');
  const otherData = await copyData((getPath) =>
    [getPath('images', 'jpg'), getPath('masks', 'png')].forEach((path) => rmSync(path)),
  );
  await expect(compare(grid, { out }, otherData)).rejects.toThrow('data was "3 + 1 photos');
  expect(await compare(grid, { out, seeds: [0, 1] })).toMatchObject({
    skipped: 1,
    standings: [{ runs: 2 }],
  });
  expect(readText(runDirectory, '..', 'seed-1', 'report.html')).toMatch(/mosaic<[^]{0,12}>false/);
  rmSync(join(runDirectory, 'last.safetensors'));
  await expect(compare(grid, { out })).rejects.toThrow('its training data is unknown');
});

test('every file of a run without a manifest is recognized', async () => {
  const { runDirectory } = await copyStoredComparison();
  await train({ ...CONFIG, out: runDirectory, overwrite: true });
  expect(['samples', 'trial.json'].some((name) => existsSync(join(runDirectory, name)))).toBe(
    false,
  );
});

test('compare keeps no run whose images, definition or starting model have changed', async () => {
  const directory = await folderOf();
  cpSync(definitionDirectory, directory, { recursive: true });
  const [grid, out, source, start] = ['grid.yaml', 'out', 'net.ts', 'start.safetensors'].map(
    (name) => join(directory, name),
  );
  const [network] = await importDefinitions([source]);
  const saveModel = (seed) =>
    writeModel(start, createModel(network, { classes: classList(2), seed }));
  await saveModel(0);
  writeFileSync(grid, JSON.stringify({ ...CONFIG, define: [source], grid: { model: [start] } }));
  await compare(grid, { out });
  expect(await compare(grid, { out })).toMatchObject({ skipped: 1 });

  const otherImages = await copyData(async (getPath) => {
    const path = getPath('images', 'jpg');
    writeFileSync(path, await sharp(readFileSync(path)).negate().toBuffer());
  });
  await expect(compare(grid, { out }, otherImages)).rejects.toThrow(
    /(training|validation)Data was/,
  );
  await saveModel(1);
  await expect(compare(grid, { out })).rejects.toThrow('startingModel was');
  await saveModel(0);
  writeFileSync(join(directory, 'build.ts'), '\nexport const gain = 2;', { flag: 'a' });
  await expect(compare(grid, { out })).rejects.toThrow('definition was');
  expect(await compare(grid, { out, overwrite: true })).toMatchObject({ skipped: 0, failed: [] });
});

test('a worker fails a job that was planned with another definition', async () => {
  const config = { ...CONFIG, model: 'pointwise' };
  const job = { title: 'a', data, out: await folderOf(), split: 'test', config };
  await expect(
    trialJobs({ define: [definition] }).run({ ...job, digests: { definition: 'other' } }),
  ).rejects.toThrow('The definition file differs');
});
