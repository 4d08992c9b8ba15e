import { readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { classList, splitOf, syntheticPavement } from '@seg/data';
import { createModel, decodeModelFile, snapshot } from '@seg/models';
import { sgd } from '@seg/train';
import { readLog, runFiles, train } from '@seg/train/node';
import { expect, test, vi } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';

const samples = (...seeds) =>
  splitOf(seeds.map((seed) => syntheticPavement(seed, { width: 48, height: 40 })));
const classes = classList(['road', '<script>alert(1)</script>']);
const data = { classes, splits: { train: samples(0, 1, 2, 3, 4), val: samples(5, 6) } };
const create = () => createModel('unet-r', { classes, options: { width: 2, dropout: 0.2 } });
const run = (out, options = {}, given = data) =>
  train(create(), given, { out, steps: 8, size: 32, batch: 2, validateEvery: 4, ...options });
const stored = (path) => decodeModelFile(readFileSync(path));
const untimed = async (path) => (await readLog(path)).map((entry) => ({ ...entry, seconds: 0 }));

const unbroken = await run(await folderOf());

test('a run leaves its log, and a report that escapes names and links to nothing', async () => {
  const log = await readLog(unbroken.files.log);
  expect(log.map(({ type, step }) => type[0] + step).join(' ')).toBe(
    's1 s2 s3 s4 v4 s5 s6 s7 s8 v8',
  );
  const report = readFileSync(unbroken.files.report, 'utf8');
  expect([/<svg/g, /<img/g].map((tag) => report.match(tag).length)).toEqual([3, 6]);
  expect(report).toContain('&lt;script&gt;');
  expect(report).not.toMatch(/<script|href=|src="(?!data:)/);
});

test('the model ends with the weights that validated best', async () => {
  const model = create();
  const { best, files } = await train(model, data, {
    out: await folderOf(),
    steps: 6,
    size: 32,
    validateEvery: 1,
    optimizer: sgd({ rate: 1 }),
  });
  const scores = (await readLog(files.log)).flatMap((entry) => entry.scores?.iou ?? []);
  expect(best.scores.iou).toBe(Math.max(...scores));
  expect((await snapshot(model)).weights).toEqual(stored(files.best).weights);
});

test.for([
  ['a signal between steps', 'onStep', 3, false],
  ['a signal in validation', 'onValidationProgress', 4, false],
  ['a crash after the last checkpoint', 'onStep', 7, true],
])('after %s, resuming ends as the unbroken run did', async ([, event, at, crash]) => {
  const [out, controller] = [await folderOf(), new AbortController()];
  function stop(_, { state }) {
    if (state.step === at && crash) throw new Error('crash');
    if (state.step === at) controller.abort();
  }
  await run(out, { signal: controller.signal, callbacks: [{ [event]: stop }] }).catch(() => {});
  const { files, resumedFromStep } = await run(out, { resume: true, steps: undefined });
  expect(resumedFromStep).toBe(crash ? 4 : at);
  for (const file of ['last', 'best'])
    expect(stored(files[file]).weights).toEqual(stored(unbroken.files[file]).weights);
  expect(await untimed(files.log)).toEqual(await untimed(unbroken.files.log));
});

test('results are not overwritten unasked, nor resumed with other settings or data', async () => {
  const out = join(unbroken.files.last, '..');
  const before = readFileSync(unbroken.files.last);
  await expect(run(out)).rejects.toThrow(/already holds results.*--resume.*--overwrite/);
  await expect(run(out, { resume: true, batch: 3 })).rejects.toThrow('batch was 2, and is now 3');
  const fewer = { classes, splits: { ...data.splits, train: samples(0, 1) } };
  await expect(run(out, { resume: true }, fewer)).rejects.toThrow('data was "5 + 2 photos');
  await expect(run(out, { overwrite: true, batch: 0 })).rejects.toThrow('Invalid batch');
  expect(readFileSync(unbroken.files.last).equals(before)).toBe(true);
});

test('a run that diverges stops with the step and a hint, and keeps finite weights', async () => {
  const out = await folderOf();
  const schedule = (progress) => (progress < 0.25 ? 1 : 1e38);
  for (const checkpointEvery of [0, 50]) {
    const failing = run(out, {
      optimizer: sgd({ rate: 1 }),
      schedule,
      checkpointEvery,
      overwrite: true,
      validateEvery: 8,
    });
    await expect(failing).rejects.toThrow(/at step [34].*lower --rate/);
    const { weights } = stored(runFiles(out).last);
    expect([...weights.values()].every(({ values }) => values.every(Number.isFinite))).toBe(true);
  }
});

test('a disk that refuses a write leaves the last checkpoint whole', async () => {
  const out = await folderOf();
  const handle = await open(new URL(import.meta.url));
  await handle.close();
  const handles = Object.getPrototypeOf(handle);
  async function writeHalf(bytes) {
    await this.write(bytes.subarray(0, bytes.length >> 1));
    throw new Error('no space left on device');
  }
  const fill = () => vi.spyOn(handles, 'writeFile').mockImplementationOnce(writeHalf);
  const callbacks = [{ onStep: ({ step }) => step === 3 && fill() }];
  await expect(run(out, { checkpointEvery: 0, callbacks })).rejects.toThrow(
    /Cannot write .*last.safetensors/,
  );
  const { files, resumedFromStep } = await run(out, { resume: true });
  expect(resumedFromStep).toBe(2);
  expect(stored(files.last).weights).toEqual(stored(unbroken.files.last).weights);
});

test('a run whose callback freezes and unfreezes layers resumes as the unbroken run', async () => {
  async function trainWithChanges(out, { crashStep, resume }) {
    const model = create();
    model.freeze('encoder');
    function onStep({ step }) {
      if (step === crashStep) throw new Error('crash');
      if (step === 1) model.freeze('head');
      if (step === 2) model.unfreeze('encoder.0');
      if (step === 3) model.unfreeze('head');
    }
    const options = { out, resume, steps: 4, size: 16, batch: 2, checkpointEvery: 0, eager: true };
    return train(model, data, { ...options, callbacks: [{ onStep }] });
  }
  const expected = await trainWithChanges(await folderOf(), {});
  const out = await folderOf();
  await expect(trainWithChanges(out, { crashStep: 3 })).rejects.toThrow('crash');
  const actual = await trainWithChanges(out, { resume: true });
  expect(actual.resumedFromStep).toBe(2);
  expect(stored(actual.files.last).weights).toEqual(stored(expected.files.last).weights);
});
