import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { handOut, survey } from '@seg/survey';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { writeSynthetic } from '../../../../scripts/synthetic.js';
import { folderOf, SEG, seg, segJson, startNode } from '../../../../scripts/testing/files.js';
import {
  barredPng,
  contentsOf,
  darkness,
  darknessModel,
} from '../../../../scripts/testing/surveys.js';

/** A server on loopback that takes connections and says nothing. */
async function silentServer() {
  const server = createServer((socket) => socket.on('error', () => {})).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => server.close() };
}

const free = await silentServer();
free.close();
const redis = spawn('redis-server', ['--port', free.port, '--bind', '127.0.0.1', '--save', ''], {
  cwd: await folderOf(),
});
afterAll(() => redis.kill());
await new Promise((ready) =>
  redis.stdout.on('data', (text) => /Ready to accept/.test(text) && ready()),
);
const queue = `redis://127.0.0.1:${free.port}`;

const model = await darknessModel();
const photos = await folderOf(
  Object.fromEntries(
    [30, 40, 50, 60, 70, 80].map((length) => [`${length}.png`, barredPng(length)]),
  ),
);

/** The same network, but its first use blocks the thread for as long as the worker is told. */
const definition = join(
  await folderOf({
    'net.js': `
      import { Conv2d } from '@seg/layers';
      import { defineModel } from '@seg/models';
      export default defineModel({ name: 'darkness', build({ channels, outputs }) {
        console.error('busy');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(process.env.BLOCK));
        return new Conv2d(channels, outputs, { size: 1 });
      } });`,
  }),
  'net.js',
);

async function startWorker(root, blockMilliseconds = 0) {
  const args = [
    SEG,
    'worker',
    '--queue',
    queue,
    '--root',
    root,
    '--define',
    definition,
    '--lock-seconds',
    '2',
  ];
  const worker = startNode(args, { env: { ...process.env, BLOCK: blockMilliseconds } });
  let said = '';
  worker.child.stderr.on('data', (text) => (said += text));
  onTestFinished(() => (worker.child.kill('SIGKILL'), worker.done));
  const says = (text) => vi.waitFor(() => expect(said).toContain(text), { timeout: 100_000 });
  await says('Taking jobs');
  return { ...worker, says, jobs: () => said.match(/(?<=^done: ).*/gm) ?? [] };
}

test('with one of two workers killed in a job, and the other slower than its lock, each image is done once', async () => {
  const [root, alone] = [await folderOf(), await folderOf()];
  const [killed, slow] = await Promise.all([startWorker(root, 1e6), startWorker(root, 5000)]);
  const running = survey(model, [photos], { out: join(root, 'out'), queue, mmPerPixel: 2 });
  await killed.says('busy');
  killed.child.kill('SIGKILL');
  expect(await running).toMatchObject({ images: { length: 6 }, failed: [] });
  slow.child.kill('SIGINT');
  expect(await slow.done).toMatchObject({
    code: 0,
    stdout: 'Did 6 jobs; 0 failed.\n',
    stderr: expect.not.stringContaining('warning'),
  });
  expect(slow.jobs().sort()).toEqual(readdirSync(photos).map((name) => join(photos, name)));

  await survey(model, [photos], { out: alone, mmPerPixel: 2, definitions: [darkness] });
  expect(contentsOf(join(root, 'out'))).toEqual(contentsOf(alone));
});

test('a worker trains the runs of a comparison as one process does, and runs no code that a job names', async () => {
  const root = await folderOf({
    'grid.yaml': 'model: unet\nset: { width: 2 }\nsize: 32\nsteps: 3\ngrid: { loss: [dice, bce] }',
  });
  const data = join(root, 'data');
  await writeSynthetic(data, { train: 4, test: 1 }, { width: 48, height: 40 });
  const worker = await startWorker(root);
  const compare = async (out, ...more) =>
    (
      await segJson('compare', join(root, 'grid.yaml'), data, '--out', join(root, out), ...more)
    ).standings.map(({ iou }) => iou.mean);
  const [queued, alone] = await Promise.all([
    compare('queued', '--queue', queue),
    compare('alone'),
  ]);
  expect([queued, worker.jobs().sort()]).toEqual([alone, ['bce, seed 0', 'dice, seed 0']]);

  const job = { title: 'a', data, out: join(root, 'a'), split: 'test', config: { steps: 1 } };
  const failures = await handOut(queue, 'trial', [
    { ...job, config: { model: definition } },
    { ...job, out: await folderOf() },
  ]);
  expect([...failures.values()].sort()).toEqual([
    expect.stringContaining('runs no code'),
    expect.stringContaining('only under its --root'),
  ]);
});

test('a worker writes only under its root, and a bad file fails alone', async () => {
  const [root, elsewhere, mixed] = [
    await folderOf({ 'linked/note': '' }),
    await folderOf(),
    await folderOf({ 'a.png': barredPng(30) }),
  ];
  await startWorker(root);
  symlinkSync(elsewhere, join(root, 'linked', 'masks'), 'junction');
  for (const out of [elsewhere, join(root, 'linked')]) {
    expect((await survey(model, [mixed], { out, queue })).failed).toMatchObject([
      { reason: expect.stringContaining('only under its --root') },
    ]);
  }
  expect([existsSync(join(elsewhere, 'a.png')), existsSync(join(elsewhere, 'masks'))]).toEqual([
    false,
    false,
  ]);
  writeFileSync(join(mixed, 'b.png'), 'text');
  expect(
    await seg('predict', model, mixed, '--out', join(root, 'out'), '--queue', queue),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Predicted 1 of 2'),
    stderr: expect.stringContaining('b.png: it is not a JPEG'),
  });
});

test('a Redis that refuses or is silent is named, without its password', async () => {
  const [closed, silent] = [await silentServer(), await silentServer()];
  closed.close();
  onTestFinished(silent.close);
  const out = await folderOf();
  const results = await Promise.all([
    seg(
      'predict',
      model,
      photos,
      '--out',
      out,
      '--queue',
      `redis://:secret@127.0.0.1:${closed.port}`,
    ),
    seg('worker', '--root', out, '--queue', `redis://:secret@127.0.0.1:${silent.port}`),
  ]);
  for (const { code, stderr } of results)
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/error: Cannot reach Redis at redis:\/\/127.0.0.1:\d+: .*\n$/),
    ]);
});
