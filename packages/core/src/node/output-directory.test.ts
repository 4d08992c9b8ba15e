import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import * as fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { joinOutputDirectory, withOutputDirectory } from './index.js';

const root = fs.mkdtempSync(join(tmpdir(), 'seg-output-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const createDirectory = () => fs.mkdtempSync(join(root, 'out-'));
const withOutput = (directory, operation, options = {}) =>
  withOutputDirectory(directory, { owner: 'test', ...options }, operation);
const listOwnedFiles = (directory) => withOutput(directory, (output) => output.listOwnedFiles());
const NOT_OWNED = { code: 'SEG_OUTPUT_NOT_OWNED' };
const LOCKED = { code: 'SEG_OUTPUT_LOCKED' };

function writeUserFile(directory, name, text) {
  fs.mkdirSync(dirname(join(directory, name)), { recursive: true });
  fs.writeFileSync(join(directory, name), text);
}

const readFiles = (directory) =>
  Object.fromEntries(
    fs
      .readdirSync(directory, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => relative(directory, path))
      .filter((name) => !name.startsWith('.seg/'))
      .map((name) => [name, fs.readFileSync(join(directory, name), 'utf8')]),
  );

const bundlePath = join(root, 'bundle.mjs');
buildSync({
  entryPoints: [join(import.meta.dirname, 'index.ts')],
  outfile: bundlePath,
  bundle: true,
  format: 'esm',
  platform: 'node',
});

/** Runs `body` in a process that holds the lock. `block()` stops its event loop until `kill`. */
async function startLockHolder(directory, body) {
  const script = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import { withOutputDirectory } from ${JSON.stringify(pathToFileURL(bundlePath))};
    function block() {
      fs.writeSync(1, 'blocked');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    await withOutputDirectory(process.argv[1], { owner: 'test' }, async (output) => { ${body} });`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, directory], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exit);
  onTestFinished(kill);
  expect(String(await Promise.race([once(child.stdout, 'data'), exit]))).toBe('blocked');
  return { kill };
}

describe('ownership', () => {
  test('a file is replaced only if its owner wrote it, and only with overwrite', async () => {
    const directory = createDirectory();
    writeUserFile(directory, 'user.txt', 'user');
    await withOutput(directory, (output) => output.write('a/b.txt', 'first'));
    await withOutput(directory, async (output) => {
      await expect(output.assertWritable(['a/b.txt'])).rejects.toMatchObject({
        code: 'SEG_OUTPUT_EXISTS',
      });
      const error = await output.assertWritable(['a/b.txt', 'user.txt']).catch((error) => error);
      expect(error).toMatchObject(NOT_OWNED);
      expect(error.message).not.toContain('--overwrite');
      await expect(output.write('user.txt', 'user')).rejects.toMatchObject(NOT_OWNED);
      await expect(output.write('user.txt/a', '')).rejects.toMatchObject(NOT_OWNED);
      await expect(output.write('../a', '')).rejects.toThrow('is outside');
      await output.write('a/b.txt', (file) => file.writeFile('second'));
    });
    await expect(
      withOutput(directory, (output) => output.write('a/b.txt', ''), { owner: 'other' }),
    ).rejects.toMatchObject(NOT_OWNED);
    expect(readFiles(directory)).toEqual({ 'a/b.txt': 'second', 'user.txt': 'user' });
  });

  test('a copy stays owned, and an edit that keeps size and timestamp does not', async () => {
    const [directory, copy] = [createDirectory(), createDirectory()];
    await withOutput(directory, async (output) => {
      for (const name of ['a', 'b']) await output.write(name, 'tool');
    });
    fs.cpSync(directory, copy, { recursive: true });
    fs.utimesSync(join(copy, 'a'), 1000, 1000);
    expect(await listOwnedFiles(copy)).toEqual(['a', 'b']);
    writeUserFile(copy, 'a', 'user');
    fs.utimesSync(join(copy, 'a'), 1000, 1000);
    await withOutput(copy, async (output) => {
      await expect(output.write('a', '')).rejects.toThrow('has changed since');
      await output.remove(['a', 'b']);
    });
    expect(readFiles(copy)).toEqual({ a: 'user' });
    writeUserFile(copy, 'a', 'tool');
    expect(await listOwnedFiles(copy)).toEqual(['a']);
  });

  test('a symbolic link is foreign, as is a file behind a linked directory', async () => {
    const [directory, target] = [createDirectory(), createDirectory()];
    await withOutput(directory, async (output) => {
      for (const name of ['link', 'dangling', 'masks/a']) await output.write(name, 'tool');
    });
    writeUserFile(target, 'same', 'tool');
    writeUserFile(target, 'a', 'user');
    for (const [name, to] of Object.entries({ link: 'same', dangling: 'none', masks: '.' })) {
      fs.rmSync(join(directory, name), { recursive: true });
      fs.symlinkSync(join(target, to), join(directory, name));
    }
    await withOutput(directory, async (output) => {
      for (const name of output.listRecordedFiles()) {
        await expect(output.write(name, 'new')).rejects.toMatchObject(NOT_OWNED);
        await expect(output.append(name, 'new')).rejects.toMatchObject(NOT_OWNED);
      }
      await output.remove(output.listRecordedFiles());
    });
    expect(fs.readdirSync(directory)).toEqual(['.seg', 'dangling', 'link', 'masks']);
    expect(readFiles(target)).toEqual({ a: 'user', same: 'tool' });
  });

  test('corrupt manifest lines and names outside the directory are ignored', async () => {
    const parent = createDirectory();
    const directory = join(parent, 'out');
    await withOutput(directory, (output) => output.write('a', 'text'));
    writeUserFile(parent, 'a', 'text');
    const path = join(directory, '.seg/test/manifest.jsonl');
    const line = fs.readFileSync(path, 'utf8');
    const outside = line.replace('"a"', '"../a"');
    fs.writeFileSync(path, `{"na\nnull\n7\n{"temporaryName":"a"}\n${outside}${line}{"name`);
    expect(await listOwnedFiles(directory)).toEqual(['a']);
  });

  test('recognizeFiles is used only where there is no manifest', async () => {
    const directory = createDirectory();
    for (const name of ['old', 'user']) writeUserFile(directory, name, name);
    await withOutput(directory, async () => {}, { recognizeFiles: async () => ['old'] });
    await withOutput(directory, async () => {}, { recognizeFiles: async () => ['user'] });
    expect(await listOwnedFiles(directory)).toEqual(['old']);
  });
});

describe('writing', () => {
  test('staged files are hidden until commit, which renames all or none', async () => {
    const directory = createDirectory();
    await withOutput(directory, async (output) => {
      const [a, b] = [await output.stage('a', '1'), await output.stage('b', '2')];
      await output.stage('unused/c', '3');
      expect(await output.getStatus('a')).toBe('missing');
      writeUserFile(directory, 'b', 'user');
      await expect(output.commit([a, b])).rejects.toMatchObject(NOT_OWNED);
      expect(await output.getStatus('a')).toBe('missing');
      await output.commit([a]);
    });
    expect(fs.readdirSync(directory)).toEqual(['.seg', 'a', 'b']);
    expect(readFiles(directory)).toEqual({ a: '1', b: 'user' });
  });

  test('concurrent appends keep their order, and a later edit makes the file foreign', async () => {
    const directory = createDirectory();
    for (const lines of ['abc', 'dé'])
      await withOutput(directory, (output) =>
        Promise.all([...lines].map((line) => output.append('log', line))),
      );
    expect(readFiles(directory)).toEqual({ log: 'abcdé' });
    fs.appendFileSync(join(directory, 'log'), 'user');
    expect(await listOwnedFiles(directory)).toEqual([]);
  });

  test('a refused or failed run leaves nothing behind', async () => {
    const directory = createDirectory();
    writeUserFile(directory, 'old', 'old');
    const failWrite = (output) => output.write('x/y/z', () => Promise.reject(new Error('failed')));
    await expect(withOutput(join(directory, 'a/b'), failWrite)).rejects.toThrow('failed');
    await expect(
      withOutput(directory, (output) => output.assertWritable(['old']), {
        recognizeFiles: async () => ['old'],
      }),
    ).rejects.toThrow('exists');
    expect(fs.readdirSync(directory)).toEqual(['old']);
  });

  test('a worker replaces only owned files, and loses none if it outlives the lock', async () => {
    const directory = createDirectory();
    const writeAsWorker = (name) =>
      joinOutputDirectory(directory, 'test', (output) => output.write(name, 'worker'));
    writeUserFile(directory, 'user', 'user');
    await withOutput(directory, async (output) => {
      await output.write('a', 'coordinator');
      for (const name of ['a', 'b']) await writeAsWorker(name);
      await expect(writeAsWorker('user')).rejects.toMatchObject(NOT_OWNED);
      await output.reload();
      expect(await output.listOwnedFiles()).toEqual(['a', 'b']);
      // One journal for the coordinator and one for all of the worker's jobs, beside the lock.
      expect(fs.readdirSync(join(directory, '.seg/test'))).toHaveLength(3);
    });
    await writeAsWorker('c');
    await joinOutputDirectory(directory, 'test', async (worker) => {
      const file = await worker.stage('d', 'worker');
      await withOutput(directory, () => worker.commit([file]));
    });
    expect(await listOwnedFiles(directory)).toEqual(['a', 'b', 'c', 'd']);
  });
});

describe('the lock', () => {
  test('excludes a second holder in this process, but not another owner', async () => {
    const directory = createDirectory();
    await withOutput(directory, async () => {
      for (const path of [directory, `${directory}/.`])
        await expect(listOwnedFiles(path)).rejects.toMatchObject(LOCKED);
      await withOutput(directory, (output) => output.write('a', ''), { owner: 'other' });
    });
    expect(await listOwnedFiles(directory)).toEqual([]);
  });

  test('excludes another process until it is killed between journal and rename', async () => {
    const directory = createDirectory();
    await withOutput(directory, (output) => output.write('replaced', 'old'));
    const holder = await startLockHolder(
      directory,
      `await output.write('complete', 'new');
      for (const line of 'ab') await output.append('log', line);
      const files = [await output.stage('replaced', 'new'), await output.stage('x/y', 'new')];
      fs.promises.rename = block;
      syncBuiltinESMExports();
      await output.commit(files);`,
    );
    await expect(listOwnedFiles(directory)).rejects.toMatchObject(LOCKED);
    await holder.kill();
    expect(await listOwnedFiles(directory)).toEqual(['complete', 'log', 'replaced']);
    expect(readFiles(directory)).toEqual({ complete: 'new', log: 'ab', replaced: 'old' });
    expect(fs.readdirSync(join(directory, '.seg/test'))).toEqual(['lock', 'manifest.jsonl']);
  });
});

test('any sequence of runs and user edits agrees with an in-memory model', async () => {
  const step = fc.record({
    action: fc.constantFrom('write', 'append', 'remove', 'stage', 'userWrite', 'userDelete'),
    name: fc.constantFrom('a', 'b', 'x/c'),
  });
  const runs = fc.array(fc.array(step, { maxLength: 6 }), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(runs, async (runs) => {
    const directory = createDirectory();
    const [contents, ownedNames] = [{}, new Set()];
    let stepCount = 0;

    async function applyStep(output, { action, name }) {
      // Unique and of one length, so that only a hash tells two versions apart.
      const text = String(100 + stepCount++);
      const isForeign = name in contents && !ownedNames.has(name);
      if (action === 'userWrite') {
        writeUserFile(directory, name, (contents[name] = text));
        ownedNames.delete(name);
      } else if (action === 'userDelete' || action === 'remove') {
        if (action === 'remove') await output.remove([name]);
        else fs.rmSync(join(directory, name), { force: true });
        if (action === 'userDelete' || !isForeign) delete contents[name];
        ownedNames.delete(name);
      } else if (isForeign) {
        await expect(output[action](name, text)).rejects.toMatchObject(NOT_OWNED);
      } else {
        await output[action](name, text);
        if (action === 'stage') return;
        contents[name] = action === 'append' ? (contents[name] ?? '') + text : text;
        ownedNames.add(name);
      }
    }

    for (const steps of runs) {
      await withOutput(directory, async (output) => {
        expect(await output.listOwnedFiles()).toEqual([...ownedNames].sort());
        for (const step of steps) await applyStep(output, step);
      });
      expect(readFiles(directory)).toEqual(contents);
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 40 });
});
