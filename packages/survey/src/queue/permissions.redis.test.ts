import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { handOut, startWorker, survey } from '@seg/survey';
import { expect, onTestFinished, test } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { barredPng, darkness, darknessModel } from '../../../../scripts/testing/surveys.js';

const model = await darknessModel();
const images = await folderOf({ 'a.png': barredPng(30) });

/** Starts a Redis with these configuration lines, and returns its host and port. */
async function startRedis(...lines) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const configuration = [`port ${port}`, 'bind 127.0.0.1', 'save ""', ...lines].join('\n');
  const cwd = await folderOf({ 'redis.conf': configuration });
  const server = spawn('redis-server', ['redis.conf'], { cwd });
  onTestFinished(() => server.kill('SIGKILL'));
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /Ready to accept/.test(text) && resolve());
    server.on('exit', (code) => reject(new Error(`redis-server exited with code ${code}.`)));
  });
  return `127.0.0.1:${port}`;
}

test.for([
  [
    'an ACL denies',
    'user:secret@',
    ['user user on >secret ~bull:seg:* +@all -@dangerous -client -ping'],
  ],
  ['the server has removed', '', ['rename-command CLIENT ""', 'rename-command INFO ""']],
])('a queue works where %s CLIENT and INFO', async ([, credentials, lines]) => {
  const queue = `redis://${credentials}${await startRedis(...lines)}`;
  const root = await folderOf();
  const out = join(root, 'out');
  const waiting = Promise.withResolvers();
  const running = survey(model, images, {
    out,
    queue,
    probabilities: true,
    onWaiting: waiting.resolve,
  });
  await Promise.race([waiting.promise, running]);
  const errors = [];
  const onTrouble = (message) => errors.push(message);
  const worker = await startWorker(queue, { root, definitions: [darkness], onTrouble });
  onTestFinished(worker.close);
  expect(await running).toMatchObject({ images: { length: 1 }, failed: [] });
  expect(await survey(model, images, { out, queue, overwrite: true })).toMatchObject({
    failed: [],
  });
  expect([readdirSync(out).includes('probabilities'), errors]).toEqual([false, []]);
});

test('a denied command or password is reported as such, without the password', async () => {
  const host = await startRedis('user default off', 'user user on >secret ~other:* +@all');
  for (const [credentials, message] of [
    ['user:secret@', /^Redis at redis:\/\/127.0.0.1:\d+ rejected a command: NOPERM/],
    ['user:wrong@', /^Cannot reach Redis at redis:\/\/127.0.0.1:\d+: WRONGPASS/],
    ['', /NOAUTH/],
  ])
    await expect(handOut(`redis://${credentials}${host}`, 'kind', [{}])).rejects.toThrow(message);
});

test('a worker writes no manifest outside its root', async () => {
  const queue = `redis://${await startRedis()}`;
  const [root, outside] = [await folderOf(), await folderOf()];
  symlinkSync(outside, join(root, '.seg'), 'junction');
  onTestFinished((await startWorker(queue, { root, definitions: [darkness] })).close);
  expect((await survey(model, images, { out: root, queue })).failed).toMatchObject([
    { reason: expect.stringContaining('only under its --root') },
  ]);
});
