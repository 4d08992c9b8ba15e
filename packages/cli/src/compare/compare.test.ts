import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSynthetic } from '../../../../scripts/synthetic.js';
import { folderOf, seg, segJson } from '../../../../scripts/testing/files.js';

const SHARED = 'model: unet\nset: { width: 2 }\nsize: 32\nsteps: 6\n';
const folder = await folderOf({
  'grid.yaml': `${SHARED}seeds: [0, 1]\nvariants:\n  '=<b>|a': { loss: dice }\n  b: { loss: bce }`,
  'typo.yaml': `${SHARED}grid: { loss: [dice, dize] }`,
  'wild.yaml': `${SHARED}optimizer: sgd\ngrid: { rate: [1e38, 0.01] }`,
});
const [data, out] = ['data', 'out'].map((name) => join(folder, name));
await writeSynthetic(data, { train: 6, test: 2 }, { width: 48, height: 40 });
const comparing = (grid, into, ...more) => [
  'compare',
  join(folder, grid),
  data,
  '--out',
  into,
  ...more,
];
const first = await segJson(...comparing('grid.yaml', out));
const runOf = (variant, seed) =>
  join(
    out,
    'runs',
    readdirSync(join(out, 'runs')).find((name) => name.startsWith(variant)),
    `seed-${seed}`,
  );

test('a standing is the mean and deviation of what seg eval gives for each seed', async () => {
  const [a, b] = await Promise.all(
    [0, 1].map(
      async (seed) =>
        (await segJson('eval', join(runOf('b-a', seed), 'best.safetensors'), data)).pixelAccuracy,
    ),
  );
  expect(a).not.toBe(b);
  expect(first.standings[0]).toMatchObject({
    runs: 2,
    steps: { mean: 6 },
    pixelAccuracy: {
      mean: expect.closeTo((a + b) / 2, 4),
      deviation: expect.closeTo(Math.abs(a - b) / Math.SQRT2, 4),
    },
  });
});

test('names stay text in Markdown, CSV and HTML', () => {
  const [markdown, csv, html] = ['markdown', 'csv', 'html'].map((kind) =>
    readFileSync(first.files[kind], 'utf8'),
  );
  expect(markdown).toContain('| =\\<b\\>\\|a ');
  expect(
    csv
      .trim()
      .split('\r\n')
      .map((line) => line.split(',', 2).join()),
  ).toEqual(['variant,seed', `"'=<b>|a",0`, `"'=<b>|a",1`, 'b,0', 'b,1']);
  expect(html).not.toContain('<b>');
  expect(html.match(/<img/g)).toHaveLength(2 * 4);
});

test('it goes on with what is not finished, and mixes in no runs of other options', async () => {
  rmSync(join(runOf('b-a', 1), 'trial.json'));
  const again = await segJson(...comparing('grid.yaml', out));
  expect([again.skipped, again.standings[0].iou]).toEqual([3, first.standings[0].iou]);
  expect((await seg(...comparing('grid.yaml', out, '--steps', 7))).stderr).toMatch(
    /steps was 6, and is now 7.*--overwrite/,
  );
  const replaced = await segJson(
    ...comparing('grid.yaml', out, '--steps', 2, '--seeds', 0, '--overwrite'),
  );
  expect(replaced.standings.map(({ steps }) => steps.mean)).toEqual([2, 2]);
});

test('a mistake in the last variant shows before the first has trained', async () => {
  const never = join(folder, 'never');
  expect((await seg(...comparing('typo.yaml', never))).stderr).toMatch(
    /variant "dize".*Did you mean dice/,
  );
  expect(existsSync(never)).toBe(false);
});

test('a variant that diverges fails alone', async () => {
  const { code, stdout, stderr } = await seg(...comparing('wild.yaml', await folderOf(), '--json'));
  expect([code, JSON.parse(stdout).standings.map(({ runs }) => runs)]).toEqual([1, [0, 1]]);
  expect(stderr).toMatch(/no results:\n.*seed 0.*lower --rate/);
});
