import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeModelFile } from '@seg/models';
import { describe, expect, test } from 'vitest';
import { writeSynthetic } from '../../../scripts/synthetic.js';
import { folderOf, SEG, seg, segJson, startNode } from '../../../scripts/testing/files.js';

const data = await folderOf({
  'small.yaml':
    'model: unet-r\nset: { width: 4, dropout: 0.1 }\nsize: 32\nrate: 0.01\nsteps: 150\nvalidate-every: 50',
});
await writeSynthetic(data, { train: 12, test: 3 }, { width: 90, height: 70 });
const training = (out) => ['train', data, '--out', out, '--config', join(data, 'small.yaml')];
const trained = await segJson(...training(await folderOf()));
const model = trained.files.best;
const photos = join(data, 'test', 'images');
const weights = (path) => decodeModelFile(readFileSync(path)).weights;

test('it learns synthetic cracks, and eval agrees with predict and score', async () => {
  expect(trained).toMatchObject({ steps: 150, resumedFromStep: 0 });
  const evaluated = await segJson('eval', model, data);
  expect(evaluated).toMatchObject({ split: 'test', images: 3 });
  expect(evaluated.f1).toBeGreaterThan(0.7);
  const out = await folderOf();
  await segJson('predict', model, photos, '--out', out);
  expect(readdirSync(join(out, 'overlays'))).toHaveLength(3);
  expect(evaluated).toMatchObject(
    await segJson('score', join(out, 'masks'), join(data, 'test', 'masks')),
  );
  expect(evaluated).toMatchObject(await segJson('score', out, join(data, 'test')));
  const onWasm = await segJson('eval', model, data, '--backend', 'wasm');
  expect(onWasm).toMatchObject({ backend: 'wasm', f1: expect.closeTo(evaluated.f1, 2) });
});

test('after Ctrl-C and then kill -9, --resume ends at the weights of an unbroken run', async () => {
  const out = await folderOf();
  const log = join(out, 'log.jsonl');
  async function stopAfter(step, signal, args) {
    const { child, done } = startNode([SEG, ...args]);
    while (
      child.exitCode === null &&
      !(existsSync(log) && readFileSync(log, 'utf8').includes(`"step":${step},`))
    )
      await sleep(5);
    child.kill(signal);
    return done;
  }
  const resuming = ['train', data, '--out', out, '--resume'];
  expect(await stopAfter(10, 'SIGINT', training(out))).toMatchObject({
    code: 130,
    stdout: expect.stringContaining('--resume'),
  });
  expect((await stopAfter(60, 'SIGKILL', resuming)).code).toBeNull();
  const resumed = await segJson(...resuming);
  expect(resumed.resumedFromStep).toBeGreaterThanOrEqual(50);
  expect(weights(resumed.files.last)).toEqual(weights(trained.files.last));
});

test('with no model named it says what it chose, and a longer budget resumes that choice', async () => {
  const args = ['train', data, '--out', await folderOf()];
  const { stderr } = await seg(...args, '--steps', 2);
  expect(stderr).toMatch(/Chosen for photos of 90×70.*\n+Training light-unet .* crops of 96×96/);
  expect(await segJson(...args, '--resume', '--steps', 20_000, '--minutes', 0.001)).toMatchObject({
    resumedFromStep: 2,
  });
});

test('crack-small finds cracks with no training, and training starts from it', async () => {
  const { f1 } = await segJson('eval', 'crack-small', data);
  expect(f1).toBeGreaterThan(0.5);
  const tuned = await segJson(
    'train',
    data,
    '--model',
    'crack-small',
    '--out',
    await folderOf(),
    '--steps',
    1,
    '--rate',
    1e-4,
  );
  expect(tuned.best.scores.f1).toBeGreaterThan(0.5);
});

test('predict goes on past a bad photo, and skips what it has done', async () => {
  const good = readFileSync(join(photos, readdirSync(photos)[0]));
  const folder = await folderOf({ 'a.jpg': 'text', 'b.jpg': good, 'day 2/b.jpg': good });
  const args = ['predict', model, folder, '--out', join(folder, 'out'), '--json'];
  const first = await seg(...args);
  expect(first).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/a.jpg: it is not a JPEG/),
  });
  expect(JSON.parse(first.stdout).images.map(({ mask }) => mask.slice(folder.length))).toEqual([
    join('/out/masks/b.png'),
    join('/out/masks/day 2/b.png'),
  ]);
  expect(JSON.parse((await seg(...args)).stdout)).toEqual({
    ...JSON.parse(first.stdout),
    skipped: 2,
  });
  expect((await seg(...args, '--overwrite')).stdout).toBe(first.stdout);
  writeFileSync(join(folder, 'b.png'), good);
  await seg(...args, '--overwrite');
  expect(readdirSync(join(folder, 'out', 'masks'))).toEqual(
    expect.arrayContaining(['b.png', 'b_png.png']),
  );
});

test('eval and score agree within a tolerance and on the shape metrics', async () => {
  const [out, extra] = [await folderOf(), ['--tolerance', 2, '--all-metrics']];
  await segJson('predict', model, photos, '--out', out);
  const [exact, evaluated] = await Promise.all(
    [[], extra].map((args) => segJson('eval', model, data, ...args)),
  );
  expect(evaluated).toMatchObject(await segJson('score', out, join(data, 'test'), ...extra));
  expect(evaluated).toMatchObject({ tolerance: 2, iou: exact.iou, clDice: expect.any(Number) });
  expect(evaluated.f1).toBeGreaterThan(exact.f1);
  expect(evaluated.ods).toBeGreaterThanOrEqual(exact.f1);
});

test('a saved model is fine-tuned on other classes with its encoder frozen', async () => {
  const options = [
    '--model',
    model,
    '--classes',
    'road,crack,patch',
    '--freeze',
    'encoder',
    '--size',
    32,
  ];
  const { files } = await segJson(
    'train',
    data,
    '--out',
    await folderOf(),
    '--steps',
    2,
    ...options,
  );
  const [before, after] = [model, files.best].map(weights);
  expect(after.get('head.conv.bias').shape).toEqual([3]);
  expect(after.get('encoder.1.conv1.weight')).toEqual(before.get('encoder.1.conv1.weight'));
  expect(after.get('decoder.1.conv1.weight')).not.toEqual(before.get('decoder.1.conv1.weight'));
});

test('a printed recipe trains as --recipe does, and predict draws its levels and features', async () => {
  const printed = join(await folderOf({ file: (await seg('recipe', 'csa-net')).stdout }), 'file');
  const small = ['--set', 'width=8', '--set', 'axialAttention=false', '--size', 32, '--steps', 2];
  const [named, copied] = await Promise.all(
    [
      ['--recipe', 'csa-net'],
      ['--config', printed],
    ].map(async (args) => segJson('train', data, '--out', await folderOf(), ...args, ...small)),
  );
  expect(weights(copied.files.last)).toEqual(weights(named.files.last));
  const out = await folderOf();
  const { images } = await segJson(
    'predict',
    named.files.best,
    photos,
    '--out',
    out,
    '--levels',
    '--features',
    'stem,encoder.1',
  );
  expect(readdirSync(join(images[0].features[0], '..'))).toEqual(
    ['encoder.1', 'level-1', 'level-2', 'level-3', 'level-4', 'stem'].map((name) => `${name}.jpg`),
  );
});

test("a model's LabelMe drafts are checked, converted and scored", async () => {
  const [drafts, converted] = [await folderOf(), await folderOf()];
  await segJson('prelabel', photos, '--model', model, '--format', 'labelme', '--out', drafts);
  const report = await segJson('check', drafts, '--out', converted);
  expect(report).toMatchObject({
    splits: { train: 3 },
    problems: [],
    sheet: join(converted, 'check.html'),
  });
  await segJson('convert', drafts, '--out', converted, '--tile', 64);
  expect(
    (await segJson('check', converted, '--out', drafts)).classes.map(({ pixels }) => pixels),
  ).toEqual(report.classes.map(({ pixels }) => pixels));
  expect((await segJson('eval', model, drafts)).f1).toBeGreaterThan(0.9);
  writeFileSync(join(drafts, 'lost.jpg'), readFileSync(join(photos, readdirSync(photos)[0])));
  expect(await seg('check', drafts, '--out', drafts, '--overwrite')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('lost.jpg has no labels'),
  });
});

test('summary, bench and doctor print their fields', async () => {
  expect(await segJson('summary', 'unet-r', '--classes', 1, '--size', 256)).toMatchObject({
    parameters: 8285857,
    flops: 29792141312,
  });
  for (const mode of ['train', 'infer']) {
    const { medianMs, backend } = await segJson('bench', model, '--mode', mode, '--size', '32x48');
    // With no native TensorFlow, ONNX Runtime predicts.
    const expected = mode === 'infer' && trained.backend === 'wasm' ? 'onnx' : trained.backend;
    expect([medianMs > 0, backend]).toEqual([true, expected]);
  }
  expect((await segJson('doctor')).runtimes.wasm.works).toBe(true);
});

describe('a mistake gets its cause and no stack trace', () => {
  const out = join(data, 'never');
  test.for([
    [['train', join(data, 'absent'), '--out', out], /absent: no such file/],
    [['train', data, '--out', out, '--model', 'unetr'], /no model "unetr".*unet-r/],
    [['train', data, '--out', out, '--set', 'widht=8'], /no option "widht". Did you mean width/],
    [
      ['train', data, '--out', out, '--model', 'd2net', '--set', 'pooling=conact'],
      /Did you mean concat/,
    ],
    [['train', data, '--out', out, '--recipe', 'pasnet'], /Did you mean pa-snet/],
    [
      ['train', data, '--out', out, '--model', 'd2net', '--encoder-weights', model],
      /resnet34.*best.safetensors: its weights do not fit/,
    ],
    [['predict', model, photos, '--out', out, '--features', 'encodr.1'], /Did you mean encoder.1/],
    [['predict', model, photos, '--out', out, '--levels'], /--set auxiliary=true/],
    [['train', data, '--out', out, '--steps', '1.5'], /--steps.*whole number/],
    [['train', data, '--out', out, '--augment', 'flip=2'], /flip .*expected true or false, got 2/],
    [training(join(model, '..')), /already holds results/],
    [['eval', join(data, 'small.yaml'), data], /small.yaml: it is not a safetensors file/],
    [['eval', model, data, '--split', 'dev'], /no split "dev".*train, val, test/],
    [['score', join(data, 'train'), join(data, 'test')], /has no prediction/],
  ])('%#: $1', async ([args, message]) => {
    const { code, stdout, stderr } = await seg(...args);
    expect({ code, stdout, stderr }).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(existsSync(out)).toBe(false);
  });
});

describe('export', async () => {
  const out = await folderOf();
  const [whole, small] = ['whole', 'small'].map((name) => join(out, `${name}.onnx`));

  test('eval and predict take the result, which scores as its model does', async () => {
    const exported = await segJson('export', model, '--out', whole, '--size', '96');
    expect(exported).toMatchObject({ file: whole, size: [96, 96] });
    expect(exported.gap).toBeLessThan(1e-3);
    for (const averaging of [[], ['--flip']]) {
      const { f1 } = await segJson('eval', model, data, ...averaging);
      expect(await segJson('eval', whole, data, ...averaging)).toMatchObject({
        backend: 'onnx',
        f1: expect.closeTo(f1, 3),
      });
    }
    const { images } = await segJson('predict', whole, photos, '--out', join(out, 'predicted'));
    expect(images).toHaveLength(3);
    expect(await segJson('bench', whole, '--repeats', '1')).toMatchObject({
      backend: 'onnx',
      size: [96, 96],
    });
  });

  test('int8, at any size, says what it costs', async () => {
    const { int8 } = await segJson(
      'export',
      model,
      '--out',
      small,
      '--size',
      '50x61',
      '--int8',
      '--calibrate',
      data,
      '--max-loss',
      '0.02',
    );
    expect(int8.inFloat.length).toBeLessThan(int8.convolutions);
    expect(Math.abs(int8.after.iou - int8.before.iou)).toBeLessThan(0.02);
    expect((await segJson('eval', small, data, '--split', 'val')).iou).toBe(int8.after.iou);
  });

  test('mistakes are refused with their cause', async () => {
    const cut = join(out, 'cut.onnx');
    writeFileSync(cut, readFileSync(whole).subarray(0, 5000));
    for (const [cause, ...args] of [
      ['--overwrite', 'export', model, '--out', whole],
      ['--calibrate DATA', 'export', model, '--out', join(out, 'a.onnx'), '--int8'],
      ['never chosen for you', 'export', model, '--out', join(out, 'a.onnx'), '--calibrate', data],
      ['only tiles of 96×96', 'eval', whole, data, '--tile', '64'],
      ['not on wasm', 'eval', whole, data, '--backend', 'wasm'],
      ['cut short', 'eval', cut, data],
      ['only predicts', 'train', data, '--out', join(out, 'run'), '--backend', 'onnx'],
    ])
      expect(await seg(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  });
});

test('auto predicts one photo on ONNX Runtime, which starts the soonest', async () => {
  const photo = join(photos, readdirSync(photos)[0]);
  const run = async (...args) =>
    segJson('predict', model, photo, '--out', await folderOf(), ...args);
  const [auto, onWasm] = [await run(), await run('--backend', 'wasm')];
  expect(auto.backend).toBe('onnx');
  expect(auto.images[0].pixels).toEqual(onWasm.images[0].pixels);
});
