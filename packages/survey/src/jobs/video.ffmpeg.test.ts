import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { probeVideo, readFrames } from '@seg/data/node';
import { survey } from '@seg/survey';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { folderOf, writeVideo } from '../../../../scripts/testing/files.js';
import { barred, darkness, darknessModel } from '../../../../scripts/testing/surveys.js';

test('a video gives an overlay video and figures for each frame, past a bad one', async () => {
  const [folder, out] = [await folderOf({ 'bad.mp4': 'text' }), await folderOf()];
  const lengths = [0, 40, 80, 120];
  const frames = lengths.map((length) => ({
    width: 151,
    height: 45,
    data: [...barred(length, 151, 45)].flatMap((grey) => [grey, grey, grey]),
  }));
  writeVideo(join(folder, 'drive.mp4'), frames, 8);
  const { images, failed } = await survey(await darknessModel(), [folder], {
    out,
    definitions: [darkness],
  });
  expect(failed).toMatchObject([
    { reason: expect.stringMatching(/bad.mp4: it is damaged or no video/) },
  ]);

  const { data } = Papa.parse(readFileSync(images[0].frames, 'utf8'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(data).toMatchObject(
    lengths.map((length, frame) => ({
      frame,
      seconds: frame / 8,
      length: expect.closeTo(length, -1),
    })),
  );
  expect(await probeVideo(images[0].overlay)).toMatchObject({
    width: 152,
    height: 46,
    framesPerSecond: 8,
    seconds: 0.5,
  });
  const redness = [];
  for await (const { image } of readFrames(images[0].overlay))
    redness.push(image.data[3 * (22 * 152 + 70)] - image.data[3 * (22 * 152 + 70) + 1] > 60);
  expect(redness).toEqual([false, false, true, true]);
});
