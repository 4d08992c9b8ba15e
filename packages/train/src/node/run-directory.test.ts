import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classList, splitOf, syntheticPavement } from '@seg/data';
import { Conv2d } from '@seg/layers';
import { createModel, decodeModelFile, defineModel, encodeModel, snapshot } from '@seg/models';
import { clearTrial, readTrial, runTrial, writeComparison } from '@seg/train/compare';
import { readLog, runFiles, train } from '@seg/train/node';
import { expect, test } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';

const classes = classList(2);
const createSamples = (...seeds) =>
  seeds.map((seed) => syntheticPavement(seed, { width: 32, height: 32 }));
const val = splitOf(createSamples(2));
const createData = (samples) => ({ classes, splits: { train: splitOf(samples), val } });
const data = createData(createSamples(0, 1));
const pointwise = defineModel({
  name: 'pointwise',
  build: ({ channels, outputs }) => new Conv2d(channels, outputs, { size: 1 }),
});
const createTestModel = (options) => createModel(pointwise, { classes, ...options });
const OPTIONS = { steps: 4, size: 8, batch: 1, validateEvery: 2 };
const runTraining = (out, options, dataset = data) =>
  train(createTestModel(), dataset, { ...OPTIONS, out, ...options });
const readWeights = (path) => decodeModelFile(readFileSync(path)).weights;

/** The same masks, and so the same `items`, with one other pixel value. */
function createEditedData() {
  const samples = createSamples(0, 1);
  samples[1].image.data[0] ^= 1;
  return createData(samples);
}

const finishedDirectory = await folderOf();
const finished = await runTraining(finishedDirectory, { config: { model: 'pointwise', steps: 4 } });

async function copyFinishedRun({ hasManifest }) {
  const out = await folderOf();
  cpSync(finishedDirectory, out, { recursive: true });
  if (!hasManifest) rmSync(join(out, '.seg'), { recursive: true });
  return out;
}

test.for([
  ['best.safetensors', await encodeModel(createTestModel({ seed: 1 }))],
  ['last.safetensors', await encodeModel(createTestModel())],
  ['log.jsonl', '{"type":"step","step":1}\n'],
  ['report.html', '<!doctype html>\n<p>4 steps in 1.0 minutes</p></html>\n'],
  ['options.json', `${JSON.stringify({ model: 'pointwise', steps: 9 }, null, 2)}\n`],
])("a user's %s is never replaced, alone or inside a run", async ([name, contents]) => {
  const directories = [
    await folderOf(),
    await copyFinishedRun({ hasManifest: true }),
    await copyFinishedRun({ hasManifest: false }),
  ];
  for (const out of directories) {
    writeFileSync(join(out, name), contents);
    const names = readdirSync(out);
    await expect(runTraining(out, { overwrite: true, config: {} })).rejects.toMatchObject({
      code: 'SEG_OUTPUT_NOT_OWNED',
      message: expect.stringContaining(name),
    });
    expect(readFileSync(join(out, name)).equals(Buffer.from(contents))).toBe(true);
    expect(readdirSync(out)).toEqual(names);
  }
});

test('a run without a manifest is recognized, and overwrite leaves other files', async () => {
  const out = await copyFinishedRun({ hasManifest: false });
  writeFileSync(join(out, 'trial.json'), '{}');
  await expect(runTraining(out)).rejects.toMatchObject({ code: 'SEG_OUTPUT_EXISTS' });
  await runTraining(out, { overwrite: true, steps: 1, config: { steps: 1 } });
  expect(JSON.parse(readFileSync(join(out, 'options.json')))).toEqual({ steps: 1 });
  expect(readFileSync(join(out, 'trial.json'), 'utf8')).toBe('{}');
});

test('a second run in the same directory fails, and a killed one resumes', async () => {
  const [out, killedDirectory] = [await folderOf(), await folderOf()];
  const errorCodes = [];
  async function onStep({ step }) {
    if (step !== 3) return;
    for (const mode of ['resume', 'overwrite'])
      await runTraining(out, { [mode]: true }).catch(({ code }) => errorCodes.push(code));
    // What a kill leaves: the lock file, an unmerged journal and a truncated log line.
    cpSync(out, killedDirectory, { recursive: true });
    appendFileSync(runFiles(killedDirectory).log, '{"type":"st');
  }
  await runTraining(out, { callbacks: [{ onStep }] });
  expect(errorCodes).toEqual(['SEG_OUTPUT_LOCKED', 'SEG_OUTPUT_LOCKED']);
  const { files, resumedFromStep } = await runTraining(killedDirectory, { resume: true });
  expect(resumedFromStep).toBe(2);
  expect(readWeights(files.last)).toEqual(readWeights(finished.files.last));
  expect((await readLog(files.log)).map(({ step }) => step)).toEqual([1, 2, 2, 3, 4, 4]);
});

test('after an abort, the model has the weights that the result scores', async () => {
  const [model, controller] = [createTestModel(), new AbortController()];
  const callbacks = [{ onStep: ({ step }) => step === 3 && controller.abort() }];
  const options = { ...OPTIONS, out: await folderOf(), signal: controller.signal, callbacks };
  const { best, steps, files } = await train(model, data, options);
  expect([best.step, steps]).toEqual([2, 3]);
  const { weights } = await snapshot(model);
  expect(weights).toEqual(readWeights(files.best));
  expect(weights).not.toEqual(readWeights(files.last));
});

test('resuming throws for other pixels or normalization, and replaces a moved best model', async () => {
  const out = await copyFinishedRun({ hasManifest: true });
  const options = { ...OPTIONS, out, resume: true };
  await expect(runTraining(out, options, createEditedData())).rejects.toThrow('pixels was');
  const normalization = { mean: [0, 0, 0], deviation: [1, 1, 1] };
  await expect(train(createTestModel({ normalization }), data, options)).rejects.toThrow(
    'normalization was',
  );
  rmSync(runFiles(out).best);
  const { best, files } = await runTraining(out, options);
  expect(best.step).toBe(4);
  expect(readWeights(files.best)).toEqual(readWeights(files.last));
});

test('trials of different training data are not ranked, and other scored pixels need new scores', async () => {
  const out = await folderOf();
  const scored = data.splits.train;
  const variants = [];
  for (const [name, dataset] of Object.entries({ a: data, b: createEditedData() })) {
    await runTrial(createTestModel(), dataset, { ...OPTIONS, out: join(out, name), scored });
    variants.push({ name, runs: [{ seed: 0, out: join(out, name) }] });
  }
  await expect(writeComparison(variants, { out, classes, scored })).rejects.toThrow(
    /different data: trainingData/,
  );
  const runDirectory = join(out, 'a');
  expect(await readTrial(runDirectory, { scored })).toMatchObject({ steps: 4 });
  expect(await readTrial(runDirectory, { scored: createEditedData().splits.train })).toBe(
    undefined,
  );
  writeFileSync(join(runDirectory, 'samples', '7.png'), 'mine');
  await clearTrial(runDirectory);
  expect(readdirSync(runDirectory, { recursive: true })).toEqual([
    'samples',
    join('samples', '7.png'),
  ]);
});

test('options are validated before anything is written', async () => {
  const out = await folderOf();
  const model = createTestModel();
  const cases = [
    [() => train(model, data, { outputDir: out }), 'Did you mean out?'],
    [() => train(model, data, {}), 'Invalid out for train'],
    [() => train(model, data, { out, batchSize: 2 }), 'Did you mean batch?'],
    [() => train(model, data, { out, checkpointEvery: -1 }), 'Invalid checkpointEvery'],
    [() => train(model, data, { out, callbacks: [{ onEpochEnd() {} }] }), 'no hook "onEpochEnd"'],
    [() => runTrial(model, data, { out }), 'Invalid scored for runTrial'],
    [() => readTrial(out, { scored: val, tolerence: 1 }), 'Did you mean tolerance?'],
    [() => writeComparison([{ name: 'a' }], { out, classes, scored: val }), 'Invalid variants'],
  ];
  for (const [call, message] of cases) await expect(call()).rejects.toThrow(message);
  expect(readdirSync(out)).toEqual([]);
});
