import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, conv2d, getDevice, unpackBytes, useBackend } from '@seg/backend';
import { xla } from '@seg/backend-xla';
import { findPlugins } from '@seg/backend-xla/setup';
import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { folderOf, startNode } from '../../../../scripts/testing/files.js';

test('variables stay on the device from step to step', async () => {
  const total = tf.variable(tf.zeros([3]));
  const add = compile((x) => (total.assign(tf.add(total, x)), tf.sum(total)));
  const x = tf.ones([3]);
  await add(x);
  const transfers = ['upload', 'readSync'].map((name) => vi.spyOn(tf.backend(), name));
  for (let step = 0; step < 3; step++) await add(x);
  expect(transfers.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
  expect(await total.array()).toEqual([4, 4, 4]);
  vi.restoreAllMocks();
});

test('any sequence of steps, reads, clones and assignments behaves as on plain numbers', async () => {
  const [total, other] = [0, 1].map(() => tf.variable(tf.zeros([1])));
  const increment = compile(
    () => (total.assign(tf.add(total, 1)), other.assign(tf.add(other, 10)), total),
  );
  const readFrozen = compile(() => tf.add(total, 0));
  const actions = fc.constantFrom(
    'step',
    'step',
    'read',
    'freeze',
    'clone',
    'assign',
    'share',
    'reshape',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(actions, { maxLength: 12 }), async (sequence) => {
      for (const variable of [total, other]) variable.assign(tf.zeros([1]));
      let [expected, expectedOther] = [0, 0];
      const checks = [];
      for (const action of sequence) {
        if (action === 'step') {
          [expected, expectedOther] = [expected + 1, expectedOther + 10];
          checks.push([await increment(), expected]);
        }
        if (action === 'read') checks.push([total.data(), expected]);
        if (action === 'freeze') checks.push([await readFrozen(), expected]);
        if (action === 'clone') checks.push([tf.clone(total), expected]);
        if (action === 'reshape')
          checks.push([await compile(tf.abs)(tf.reshape(total, [1, 1])), expected]);
        if (action === 'assign') tf.tidy(() => total.assign(tf.tensor([(expected = 100)])));
        if (action === 'share') other.assign(((expectedOther = expected), total));
      }
      for (const [source, value] of [...checks, [total, expected], [other, expectedOther]])
        expect([...(await (source.data?.() ?? source))]).toEqual([value]);
    }),
    { numRuns: 40 },
  );
});

test('a ReLU keeps a NaN', async () => {
  expect(await (await compile(tf.relu)(tf.tensor([NaN, -1]))).array()).toEqual([NaN, 0]);
});

test('bytes are unpacked exactly', async () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => (index * 37) % 256);
  const unpacked = await compile(unpackBytes)(tf.tensor(new Int32Array(bytes.buffer)));
  expect([...(await unpacked.data())]).toEqual([...bytes]);
});

test('a kernel with no decomposition is named', async () => {
  const normalize = compile((x) => tf.localResponseNormalization(x));
  await expect(normalize(tf.ones([1, 2, 2, 3]))).rejects.toThrow('cannot compile the LRN kernel');
});

test('mixed precision rounds products but not weights, and auto selects fp32 on the CPU', async () => {
  const value = 1 + 2 ** -12;
  const multiply = async (precision) => {
    await useBackend(xla({ platform: 'cpu', precision }));
    const filter = tf.variable(tf.fill([1, 1, 1, 1], value));
    const step = compile((x) => {
      const product = conv2d(x, filter);
      filter.assign(tf.add(filter, 2 ** -12));
      return product;
    });
    const [product] = await (await step(tf.ones([1, 1, 1, 1]))).data();
    return [getDevice().precision, product, (await filter.data())[0]];
  };
  expect(await multiply('bf16')).toEqual(['bf16', 1, 1 + 2 ** -11]);
  expect(await multiply('auto')).toEqual(['fp32', value, 1 + 2 ** -11]);
});

test('the disk cache serves other weights and processes, and replaces a damaged entry', async () => {
  const home = await folderOf();
  const script = `
    import { compile, conv2d, useBackend } from '@seg/backend';
    import { xla } from '@seg/backend-xla';
    import * as tf from '@tensorflow/tfjs';
    await useBackend(xla({ platform: 'cpu' }));
    const filter = tf.fill([1, 1, 2, 1], Number(process.argv[1]));
    console.log((await (await compile((x) => conv2d(x, filter))(tf.ones([1, 1, 1, 2]))).data())[0]);`;
  const env = { ...process.env, XDG_CACHE_HOME: home, SEG_XLA_PLUGIN: findPlugins().at(-1).path };
  const run = (weight) => startNode(['--input-type=module', '-e', script, weight], { env }).done;
  expect(await run('1')).toEqual({ code: 0, stdout: '2\n', stderr: '' });
  const directory = join(home, 'seg', 'xla-programs');
  const [path, ...others] = readdirSync(directory).map((name) => join(directory, name));
  const { ino } = statSync(path);

  expect((await run('3')).stdout).toBe('6\n');
  expect([others, readdirSync(directory).length, statSync(path).ino]).toEqual([[], 1, ino]);

  const damaged = readFileSync(path).fill(0, 200, 600);
  writeFileSync(path, damaged);
  expect((await run('4')).stdout).toBe('8\n');
  expect(readFileSync(path).equals(damaged)).toBe(false);
});
