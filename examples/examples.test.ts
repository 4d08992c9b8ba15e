import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSynthetic } from '../scripts/synthetic.js';
import { folderOf, seg, segJson, startNode } from '../scripts/testing/files.js';

async function run(example, ...args) {
  const { code, stdout, stderr } = await startNode([
    'node_modules/jiti/lib/jiti-cli.mjs',
    `examples/${example}`,
    ...args,
  ]).done;
  expect(code, stderr).toBe(0);
  return stdout;
}

const lastNumber = (text) => Number(text.trim().split(' ').at(-1));

test('a network of under 40 lines trains, saves, loads and predicts from the library', async () => {
  expect(readFileSync('examples/train-and-deploy/net.ts', 'utf8').split('\n').length).toBeLessThan(
    40,
  );
  expect(lastNumber(await run('train-and-deploy/train.ts', await folderOf()))).toBeGreaterThan(0.6);
});

test('it does so from the command line too, wherever its file lies', async () => {
  const folder = await folderOf();
  const [net, data, out] = ['net.ts', 'data', 'run'].map((name) => join(folder, name));
  copyFileSync('examples/train-and-deploy/net.ts', net);
  await writeSynthetic(data, { train: 12, test: 2 }, { width: 96, height: 64 });
  const { files } = await segJson(
    'train',
    data,
    '--model',
    net,
    '--out',
    out,
    '--steps',
    150,
    '--size',
    32,
    '--batch',
    4,
  );
  expect((await segJson('eval', files.best, data, '--define', net)).f1).toBeGreaterThan(0.6);
  const predicting = [
    'predict',
    files.best,
    join(data, 'test', 'images'),
    '--out',
    join(folder, 'out'),
  ];
  expect((await seg(...predicting)).stderr).toMatch(/no model "two-paths".*--define/);
  expect((await segJson(...predicting, '--define', net)).images).toHaveLength(2);
});

test('a layer of plain tf ops trains compiled', async () => {
  expect(lastNumber(await run('custom-layer.ts'))).toBeGreaterThan(0.6);
});

test('a tf.LayersModel learns with our loss', async () => {
  expect(lastNumber(await run('layers-model.ts'))).toBeLessThan(0.4);
});

test('the metrics work alone', async () => {
  expect(await run('metrics-alone.ts')).toBe('F1 within 0 px: 0.5\nF1 within 1 px: 1\n');
});
