import { join } from 'node:path';
import * as data from '@seg/data/node';
import { expect, test } from 'vitest';
import { photo } from '../../../../scripts/testing/datasets.js';
import { folderOf } from '../../../../scripts/testing/files.js';

const directory = await folderOf({ 'a.jpg': photo(2, 1) });
const [imagePath, out] = ['a.jpg', 'out'].map((name) => join(directory, name));
const mask = { width: 2, height: 1, labels: Uint8Array.of(0, 2) };
const drafter = { classes: ['a', 'b'], draft: () => mask };

test.for([
  ['openDataset', [directory, { numClasses: 3 }], /"numClasses". Did you mean classes\?/],
  ['openDataset', [directory, { unlabelled: 'ignore' }], /"skip", "background", got "ignore"/],
  ['openDataset', [{ path: directory }], /directory for openDataset: expected a path/],
  ['checkDataset', [directory, { ignoreIndex: 9 }], /Did you mean ignore\?/],
  ['convertDataset', [directory, { outputDir: out }], /Did you mean out\?/],
  ['convertDataset', [directory, {}], /out for convertDataset: expected a path, got undefined/],
  ['convertDataset', [directory, { out, tile: 0 }], /tile .* got 0/],
  ['convertDataset', [directory, { out, split: [90, -10] }], /split .* got \[90, -10\]/],
  ['convertDataset', [directory, { out, overwrite: 'false' }], /true or false, got "false"/],
  ['extractFrames', ['a.mp4', { out, every: NaN }], /every .* got NaN/],
  ['prelabel', [directory, { out, format: 'coco' }], /"png", "labelme", got "coco"/],
  ['prelabel', [directory, { out, drafter, threshold: 0.5 }], /cannot be combined with drafter/],
  ['openMaskFolders', [directory, directory, { clases: 2 }], /Did you mean classes\?/],
  ['readImage', [imagePath, { bit: 12 }], /Did you mean bits\?/],
  ['writeMask', [out, mask, ['a', 'b']], /from 0 to 1.*got 2/],
  ['encodePng', [{ width: 1, height: 1, channels: 3, data: new Float32Array(3) }], /Float32Array/],
])('%s rejects invalid arguments: $2', async ([name, args, message]) => {
  await expect(async () => data[name](...args)).rejects.toThrow(message);
});

test("class names, a model's settings and a wider configuration are accepted", async () => {
  const maskPath = join(directory, 'a.png');
  await data.writeMask(maskPath, mask, ['a', 'b', 'c']);
  expect(await data.readMaskClasses(maskPath)).toMatchObject([{}, {}, { name: 'c' }]);
  expect((await data.readImage(imagePath, { architecture: 'unet-r', bits: 12 })).width).toBe(2);
  expect(data.pickDatasetOptions({ ignore: 9, steps: 100 })).toEqual({ ignore: 9 });
});
