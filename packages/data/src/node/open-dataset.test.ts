import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBatches, resolveAugmentation, syntheticPavement } from '@seg/data';
import { checkDataset, openDataset } from '@seg/data/node';
import { expect, test, vi } from 'vitest';
import { photo, readAll } from '../../../../scripts/testing/datasets.js';
import { folderOf, greyPng, picture } from '../../../../scripts/testing/files.js';
import { openMemory } from './scan/memory.js';

const mask = (label = 255) => greyPng([0, label, label, 0, 0, label], 3);
const pairs = (stems, images = 'images', masks = 'masks') =>
  Object.fromEntries(
    stems.flatMap((stem, at) => [
      [`${images}/${stem}.jpg`, photo(3, 2, 9 * at + images.length)],
      [`${masks}/${stem}.png`, mask()],
    ]),
  );
async function splitsOf(files, options) {
  const { splits } = await openDataset(await folderOf(files), options);
  return Object.fromEntries(
    Object.entries(splits).map(([split, { items }]) => [
      split,
      items.map(({ name }) => name.replace(/.*\/|.jpg/g, '')),
    ]),
  );
}

const STEMS = ['a', 'b c.1', 'é', 'd'];
const STATED = { train: ['a', 'b c.1'], val: ['é'], test: ['d'] };

test.for([
  ['stems', { 'train.txt': 'a\nb c.1\n', 'val.txt': 'é', 'test.txt': 'd' }],
  [
    'a BOM, CRLF and blank lines',
    {
      'train.txt': '\ufeffA.JPG\r\n\r\nb c.1.jpg \r\n',
      'Valid.txt': 'e\u0301\r\n',
      'test_list.txt': '"d"',
    },
  ],
  [
    'pairs with backslashes',
    {
      'split/train.lst': 'images\\a.jpg masks\\a.png\nimages\\b c.1.jpg masks\\b c.1.png',
      'split/val.lst': '/home/x/images/é.jpg\t/home/x/masks/é.png',
      'split/test.lst': './images/d.jpg',
    },
  ],
  [
    'CSV',
    {
      'train.csv': 'image,mask\nimages/a.jpg,masks/a.png\nimages/b c.1.jpg,masks/b c.1.png',
      'val.csv': 'é',
      'test.csv': 'd',
    },
  ],
  ['no list for train', { 'val.txt': 'é', 'test.txt': 'd' }],
  [
    'dataset.yaml',
    {
      'dataset.yaml': 'splits: { train: one.txt, val: two.txt, test: [three.txt] }',
      'one.txt': 'a\nb c.1',
      'two.txt': 'é',
      'three.txt': 'd',
    },
  ],
])('splits from lists of %s', async ([, lists]) => {
  expect(
    await splitsOf({ ...pairs(STEMS), ...lists, '.DS_Store': '', '__MACOSX/images/a.jpg': '' }),
  ).toEqual(STATED);
});

test('Pascal VOC, with photos and lists that are for detection', async () => {
  const files = {
    ...pairs(STEMS, 'JPEGImages', 'SegmentationClass'),
    ...{
      'JPEGImages/z.jpg': photo(3, 2),
      'SegmentationObject/a.png': mask(7),
      'Annotations/a.xml': '<annotation/>',
    },
    ...{
      'ImageSets/Main/train.txt': 'z',
      'ImageSets/Main/cat_train.txt': 'z -1',
      'ImageSets/Segmentation/trainval.txt': 'a',
    },
    ...Object.fromEntries(
      Object.entries(STATED).map(([split, stems]) => [
        `ImageSets/Segmentation/${split}.txt`,
        stems.join('\n'),
      ]),
    ),
  };
  expect(await splitsOf(files)).toEqual(STATED);
});

test('dataset.json states folders, classes and the ignored value', async () => {
  const manifest = {
    classes: ['road', { name: 'crack', color: '#00ff00', value: 5 }],
    ignore: 9,
    splits: { test: { images: 'A', masks: 'B' } },
  };
  const files = { 'A/x.png': photo(3, 2), 'B/x.png': greyPng([0, 5, 9, 0, 0, 0], 3) };
  await expect(readAll(folderOf(files))).rejects.toThrow(
    /in A, B: say which are which with --images and --masks/,
  );
  expect(
    await readAll(folderOf({ ...files, 'dataset.json': JSON.stringify(manifest) })),
  ).toMatchObject({
    classes: [{ name: 'road' }, { name: 'crack', color: [0, 255, 0] }],
    stated: ['test'],
    labels: { 'A/x.png': [0, 1, 255, 0, 0, 0] },
  });
  await expect(readAll(folderOf({ ...files, 'dataset.json': '{"ignor": 1}' }))).rejects.toThrow(
    /unknown key "ignor"/,
  );
});

test('every bad file is named at once', async () => {
  const { image } = syntheticPavement(0);
  const large = await picture(image.data, image.width, 3).jpeg().toBuffer();
  const folder = await folderOf({
    ...pairs(['good', 'cut', 'size', 'empty']),
    ...{
      'images/cut.jpg': large.subarray(0, large.length / 2),
      'masks/size.png': greyPng([0, 0, 0, 0, 0, 0], 2),
      'masks/empty.png': '',
    },
    ...{
      'images/alone.jpg': photo(3, 2),
      'images/._alone.jpg': 'macOS',
      'images/Thumbs.db': 'Windows',
      'masks/lost.png': mask(),
    },
    'val.txt': 'gone',
  });
  const { message } = await openDataset(folder).catch((error) => error);
  expect(message.split('\n').slice(1)).toEqual(
    [
      /lost.png is a mask with no image/,
      /Line 1 of val.txt names gone, which is not here/,
      /alone.jpg has no mask/,
      /cut.jpg: it is cut short/,
      /empty.png: it is empty/,
      /size.png is 2×3, but .*size.jpg is 3×2/,
    ].map((line) => expect.stringMatching(line)),
  );
  expect(await checkDataset(folder)).toMatchObject({
    splits: { train: 1 },
    classes: [{ pixels: 3 }, { pixels: 3 }],
  });
});

test('one image, or tiles of one photo, in two splits is a warning', async () => {
  const files = {
    ...pairs(['a', 'b', 'road_0_1'], 'train', 'trainannot'),
    ...pairs(['c', 'road_0_2'], 'test', 'testannot'),
  };
  const { warnings } = await openDataset(
    await folderOf({ ...files, 'test/c.jpg': files['train/b.jpg'] }),
  );
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/c.jpg \(test\) and train\/b.jpg \(train\) are the same image/),
    expect.stringMatching(/road_0_2.*road_0_1.*tiles of one photo/),
  ]);
});

test.for([
  ['IMG_5776-1', 'IMG_6536-1', 'IMG_6536-2'],
  ['DJI_0001', 'DJI_0002_1', 'DJI_0002_2'],
  ['20240131_093000', '20240131_101500', '20240131_101500_1'],
  ['PXL_20240131_093000123', 'PXL_20240131_101500456', 'PXL_20240131_101500456-1'],
])('%s and %s are two photos of a camera, and not tiles', async ([other, photo, tile]) => {
  const files = {
    ...pairs(['a', 'b', 'c', 'd', photo], 'train', 'trainannot'),
    ...pairs([other, tile], 'test', 'testannot'),
  };
  const { warnings } = await openDataset(await folderOf(files));
  expect(warnings.map(({ message }) => message.match(/\S+\.jpg/g).sort())).toEqual([
    [`test/${tile}.jpg`, `train/${photo}.jpg`],
  ]);
});

test('what was found in a file is remembered until the file changes', async () => {
  const [folder, home] = [await folderOf({ a: '1' }), await folderOf()];
  for (const name of ['XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, home);
  async function recall(value) {
    const memory = await openMemory(folder);
    const found = await memory.recall('test', ['a'], () => sleep(510, value));
    await memory.save();
    return found;
  }
  expect([await recall('first'), await recall('second')]).toEqual(['first', 'first']);
  writeFileSync(join(folder, 'a'), '2');
  expect([await recall('third'), readdirSync(folder)]).toEqual(['third', ['a']]);
  vi.unstubAllEnvs();
});

test('worker threads make the same batches as this one, and name a file that has gone', async () => {
  const shapes = [
    {
      label: 'crack',
      shape_type: 'rectangle',
      points: [
        [0, 0],
        [1, 0],
      ],
    },
  ];
  const folder = await folderOf(
    Object.fromEntries(
      STEMS.flatMap((stem, at) => [
        [`${stem}.jpg`, photo(3, 2, 9 * at)],
        [`${stem}.json`, JSON.stringify({ shapes })],
      ]),
    ),
  );
  const { train } = (await openDataset(folder)).splits;
  const plan = { batch: 3, size: [4, 4], augment: resolveAugmentation({ noise: 0.1 }), seed: 1 };
  const [threaded, local] = [
    openBatches(train, plan),
    openBatches({ ...train, batches: undefined }, plan),
  ];
  for (const step of [5, 6, 0]) expect(await threaded.get(step)).toEqual(await local.get(step));
  rmSync(join(folder, train.items[0].name));
  const failing = openBatches(train, plan);
  await expect(failing.get(0)).rejects.toThrow(/Cannot read .*jpg: no such file/);
  await Promise.all([threaded.close(), failing.close()]);
});
