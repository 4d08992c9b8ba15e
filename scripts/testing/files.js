import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'seg-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder holding these files, which is removed after the tests. */
export async function folderOf(files = {}) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), await contents);
  }
  return folder;
}

export const picture = (values, width, channels = 1) =>
  sharp(Uint8Array.from(values), {
    raw: { width, height: values.length / width / channels, channels },
  });

export const greyPng = (values, width) =>
  picture(values, width).toColourspace('b-w').png().toBuffer();

export function writeVideo(path, frames, rate) {
  const [{ width, height }] = frames;
  const raw = ['-f', 'rawvideo', '-pix_fmt', 'rgb24', '-s', `${width}x${height}`, '-r', `${rate}`];
  execFileSync(
    'ffmpeg',
    ['-v', 'error', ...raw, '-i', '-', '-q:v', '1', '-c:v', 'mpeg4', `file:${path}`],
    {
      input: Buffer.concat(frames.map(({ data }) => Buffer.from(data))),
    },
  );
}

export const SEG = fileURLToPath(new URL('../../packages/cli/bin/seg.js', import.meta.url));

/** Starts Node on a script. `done` gives its exit code and what it printed. */
export function startNode(args, options = {}) {
  const child = spawn(process.execPath, args, options);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (text) => (printed[stream] += text));
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...printed })));
  return { child, done };
}

export const seg = (...args) => startNode([SEG, ...args.map(String)]).done;

export async function segJson(...args) {
  const { code, stdout, stderr } = await seg(...args, '--json');
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
