import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { extractFrames, prelabel, readFrames, readImage } from '@seg/data/node';
import { expect, test, vi } from 'vitest';
import { folderOf, writeVideo } from '../../../../scripts/testing/files.js';

const folder = await folderOf({ 'text.mp4': 'text', 'list.mp4': '#EXTM3U\n#EXTINF:1,\nother.ts' });
const video = join(folder, '-a b:c.mp4');
writeVideo(
  video,
  Array.from({ length: 10 }, (_, at) => ({
    width: 32,
    height: 16,
    data: new Uint8Array(32 * 16 * 3).fill(20 * at + 20),
  })),
  5,
);

test('frames are taken at the asked interval', async () => {
  const files = await extractFrames(video, { out: await folderOf(), every: 0.8 });
  expect(files.map((file) => basename(file))).toEqual(
    [0, 4, 8].map((index) => `-a b:c_00000${index}.jpg`),
  );
  expect((await readImage(files[1])).data[0]).toBeCloseTo(100, -1);
});

test("overwrite replaces one video's frames, and keeps those with labels", async () => {
  const out = await folderOf();
  const [first, second] = ['a.mp4', 'b.mp4'].map((name) => join(folder, name));
  for (const path of [first, second]) copyFileSync(video, path);
  await extractFrames(first, { out, every: 0.8 });
  await extractFrames(second, { out, every: 10 });
  await expect(extractFrames(first, { out })).rejects.toMatchObject({ code: 'SEG_OUTPUT_EXISTS' });
  writeFileSync(join(out, 'images/a_000004.json'), '{}');
  await extractFrames(first, { out, every: 1, overwrite: true });
  expect(readdirSync(join(out, 'images'))).toEqual([
    'a_000000.jpg',
    'a_000004.jpg',
    'a_000004.json',
    'a_000005.jpg',
    'b_000000.jpg',
  ]);

  const otherVideo = join(await folderOf(), 'a.mp4');
  writeVideo(
    otherVideo,
    Array(5).fill({ width: 32, height: 16, data: new Uint8Array(32 * 16 * 3) }),
    5,
  );
  await expect(extractFrames(otherVideo, { out, every: 0, overwrite: true })).rejects.toThrow(
    'a_000004.json labels',
  );

  rmSync(join(out, '.seg'), { recursive: true });
  expect(await extractFrames(first, { out, every: 0.8, overwrite: true })).toHaveLength(3);
});

test("a frame's corrected draft is kept", async () => {
  const options = { out: await folderOf(), format: 'labelme', overwrite: true };
  const [{ labels }] = (await prelabel(video, options)).drafts;
  writeFileSync(labels, '{}');
  expect(await prelabel(video, options)).toMatchObject({
    kept: [{ labels }],
    drafts: [{}],
    failed: [],
  });
});

test("a phone's turned video is upright", async () => {
  const turned = join(folder, 'turned.mp4');
  const help = execFileSync('ffmpeg', ['-v', 'error', '-h', 'full'], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const [before, after] = help.includes('-display_rotation')
    ? [['-display_rotation', '90'], []]
    : [[], ['-metadata:s:v', 'rotate=90']];
  execFileSync('ffmpeg', ['-v', 'error', ...before, '-i', video, '-c', 'copy', ...after, turned]);
  const frames = readFrames(turned);
  expect((await frames.next()).value.image).toMatchObject({ width: 16, height: 32 });
  await frames.return();
});

test('what is no video, and a missing ffmpeg, are named', async () => {
  for (const name of ['text.mp4', 'list.mp4'])
    await expect(readFrames(join(folder, name)).next()).rejects.toThrow(
      /mp4: it is damaged or no video/,
    );
  vi.stubEnv('PATH', folder);
  await expect(readFrames(video).next()).rejects.toThrow(/not on PATH. Install FFmpeg/);
  vi.unstubAllEnvs();
});
