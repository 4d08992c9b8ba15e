import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { classList, syntheticPavement } from '@seg/data';
import { createModel, findDefinition } from '@seg/models';
import { writeModel } from '@seg/predict/node';
import { afterAll, expect, test, vi } from 'vitest';
import which from 'which';
import { writeSynthetic } from '../../../scripts/synthetic.js';
import { photo } from '../../../scripts/testing/datasets.js';
import { folderOf, greyPng, writeVideo } from '../../../scripts/testing/files.js';
import { readFiles } from '../../../scripts/testing/read-files.js';
import { program } from './program.js';

// The commands run in this process, on the backend that the test's setup has started.
vi.mock('./backend.js', () => ({ startBackend: async () => 'test' }));
vi.mock('./signals.js', () => ({ stopOnSignals: () => new AbortController().signal }));
vi.spyOn(console, 'log').mockReturnValue();
vi.spyOn(console, 'error').mockReturnValue();
vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterAll(() => void vi.restoreAllMocks());

const EXTENT = { width: 32, height: 32 };
const inputs = await folderOf({
  'net.js': `
    import { Conv2d } from '@seg/layers';
    import { defineModel } from '@seg/models';
    export default defineModel({ name: 'net', build: ({ channels, outputs }) => new Conv2d(channels, outputs) });`,
  'grid.yaml': 'variants:\n  small: {}',
});
const [data, model, grid, video] = ['data', 'model.safetensors', 'grid.yaml', 'road.mp4'].map(
  (name) => join(inputs, name),
);
await writeSynthetic(data, { train: 1, val: 1, test: 1 }, EXTENT);
const [images, masks] = ['images', 'masks'].map((name) => join(data, 'test', name));
await writeModel(
  model,
  createModel(findDefinition('unet-r'), {
    classes: classList(['road', 'crack']),
    options: { width: 2 },
  }),
);
const hasFfmpeg = which.sync('ffmpeg', { nothrow: true });
if (hasFfmpeg) writeVideo(video, [syntheticPavement(0, EXTENT).image], 1);

const TRAINING = [
  '--model',
  join(inputs, 'net.js'),
  '--size',
  '32',
  '--batch',
  '1',
  '--steps',
  '1',
];

/** Each command's arguments, and the file name that `--out` takes if it is not a directory. */
const COMMANDS = [
  { args: ['train', data, ...TRAINING] },
  { args: ['compare', grid, data, ...TRAINING] },
  { args: ['predict', model, images, '--probabilities'] },
  { args: ['measure', masks] },
  { args: ['convert', data] },
  { args: ['convert', join(data, 'test')] },
  { args: ['prelabel', images] },
  { args: ['prelabel', images, '--format', 'labelme'] },
  { args: ['check', data] },
  { args: ['export', model, '--size', '32'], fileName: 'model.onnx' },
  ...(hasFfmpeg ? [{ args: ['convert', video] }, { args: ['predict', model, video] }] : []),
];

/** What a user might keep under each name. */
const USER_CONTENTS = {
  'dataset.json': '{ "classes": ["road", "pothole"] }',
  'options.json': '{ "steps": 5, "rate": 0.01 }',
  '.json':
    '{ "version": 1, "input": "road.jpg", "shapes": [], "outputs": { "mask": "notes.txt" } }',
  '.jsonl': '{"step":1,"loss":0.5}\n',
  '.geojson': '{ "type": "FeatureCollection", "features": [] }',
  '.csv': 'file,length\nroad.jpg,12\n',
  '.html': '<!doctype html>\n<html lang="en"><h1>My report</h1></html>\n',
  '.png': await greyPng(new Uint8Array(32 * 32).fill(255, 500), 32),
  '.jpg': await photo(32, 32),
  '.safetensors': readFileSync(model),
};

const createUserFiles = (names) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      Buffer.from(USER_CONTENTS[basename(name)] ?? USER_CONTENTS[extname(name)] ?? `My ${name}`),
    ]),
  );

/** Files of the user's under the directory names that seg uses, or that it deletes when stale. */
const NEIGHBOR_NAMES = [
  'notes.txt',
  'survey.geojson',
  'records/mine.json',
  'runs/mine/log.jsonl',
  'runs/small/mine.json',
  'masks/mine.png',
  'images/mine.jpg',
  'overlays/mine.jpg',
];

const runCommand = ({ args, fileName = '' }, out, flags = []) =>
  program().parseAsync([...args, '--out', join(out, fileName), ...flags], { from: 'user' });

test("no command changes a user's file, with or without --overwrite", async () => {
  const writingCommands = program().commands.filter(({ options }) =>
    options.some(({ long }) => long === '--out'),
  );
  expect(new Set(COMMANDS.map(({ args }) => args[0]))).toEqual(
    new Set(writingCommands.map((command) => command.name())),
  );

  const cleanRuns = [];
  for (const command of COMMANDS) {
    const directory = await folderOf();
    await runCommand(command, directory);
    cleanRuns.push({ command, directory, names: Object.keys(readFiles(directory)) });
    expect(cleanRuns.at(-1).names).not.toEqual([]);
  }
  const allNames = [...new Set([...cleanRuns.flatMap(({ names }) => names), ...NEIGHBOR_NAMES])];

  const failures = [];
  for (const { command, directory, names } of cleanRuns) {
    /** Runs the command on a directory with user files of `userNames`, over any earlier output. */
    async function checkScenario(scenario, userNames, flags, { earlier, hasManifest } = {}) {
      const out = await folderOf();
      if (earlier) cpSync(earlier, out, { recursive: true });
      if (earlier && !hasManifest) rmSync(join(out, '.seg'), { recursive: true });
      const userFiles = createUserFiles(userNames);
      for (const [name, contents] of Object.entries(userFiles)) {
        mkdirSync(dirname(join(out, name)), { recursive: true });
        writeFileSync(join(out, name), contents);
      }
      const error = await runCommand(command, out, flags).catch((error) => error);
      const label = `${command.args[0]} ${flags} (${scenario})`;
      const files = readFiles(out);
      for (const [name, contents] of Object.entries(userFiles))
        if (!files[name]?.equals(contents)) failures.push(`${label} changed ${name}`);
      // Any other error would mean that the command did not get as far as its output.
      if (error instanceof Error && !error.message.includes(out))
        failures.push(`${label} threw ${error.message}`);
    }

    const otherNames = allNames.filter((name) => !names.includes(name));
    for (const flags of [[], ['--overwrite']]) {
      await checkScenario('every name', allNames, flags);
      await checkScenario("the other commands' names", otherNames, flags);
      // A command stops at its first conflict.
      for (const name of names) await checkScenario('one name', [name], flags);
    }
    for (const hasManifest of [true, false]) {
      const scenario = `over earlier output, hasManifest: ${hasManifest}`;
      const options = { earlier: directory, hasManifest };
      await checkScenario(scenario, otherNames, ['--overwrite'], options);
      for (const name of names) await checkScenario(scenario, [name], ['--overwrite'], options);
    }
  }
  expect(failures).toEqual([]);
});
