import { join } from 'node:path';
import { classList, syntheticPavement } from '@seg/data';
import { openMaskFolders, readRawMask, writeMask } from '@seg/data/node';
import { encode } from 'fast-png';
import { writeArrayBuffer } from 'geotiff';
import { expect, test } from 'vitest';
import { readAll, withMasks } from '../../../../scripts/testing/datasets.js';
import { folderOf, greyPng, picture } from '../../../../scripts/testing/files.js';

const SIZE = { width: 3, height: 2 };
const SHAPE = [0, 1, 1, 0, 0, 1];
const THREE = [0, 1, 2, 0, 2, 1];
const [BLACK, RED, GREEN] = [
  [0, 0, 0],
  [200, 0, 0],
  [0, 90, 30],
];

const grey = (values) => greyPng(values, 3);
const shown = (labels, ...looks) => labels.flatMap((label) => [looks[label]].flat());
const png = (values, extra) =>
  encode({ ...SIZE, data: Uint8Array.from(values), channels: values.length / 6, ...extra });
const white = picture(shown(SHAPE, 0, 255), 3);

async function read(masks, { others, extension, size = SIZE, ...options } = {}) {
  const data = await readAll(withMasks(masks, { ...size, others, extension }), options);
  return { ...data, labels: Object.values(data.labels) };
}

test.for([
  ['8-bit grey', grey(shown(SHAPE, 0, 255))],
  ['0 and 1', grey(SHAPE)],
  ['0 and 128', grey(shown(SHAPE, 0, 128))],
  [
    '1-bit grey',
    encode({ ...SIZE, data: Uint8Array.of(0b01100000, 0b00100000), channels: 1, depth: 1 }),
  ],
  ['RGB', white.clone().png().toBuffer()],
  ['RGBA', white.clone().toColourspace('srgb').ensureAlpha().png().toBuffer()],
  ['a 1-bit palette', white.clone().png({ colours: 2, progressive: true }).toBuffer()],
  ['a palette with white first', png(shown(SHAPE, 1, 0), { palette: [[255, 255, 255], BLACK] })],
  ['16-bit grey', white.clone().toColourspace('grey16').png().toBuffer()],
  ['red on black', png(shown(SHAPE, BLACK, RED))],
  ['red on white', png(shown(SHAPE, [255, 255, 255], RED))],
  ['black on a transparent ground', png(shown(SHAPE, [9, 9, 9, 0], [0, 0, 0, 255]))],
  [
    'half-clear red, with a soft edge',
    png(
      [
        [0, 0, 0, 20],
        [200, 0, 0, 120],
        [197, 2, 0, 70],
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [200, 0, 0, 120],
      ].flat(),
    ),
  ],
  [
    'a palette with a transparent ground',
    picture(shown(SHAPE, [0, 0, 0, 0], [0, 0, 0, 255]), 3, 4)
      .png({ colours: 2 })
      .toBuffer(),
  ],
  ['GIF', white.clone().gif().toBuffer(), 'gif'],
  ['TIFF', white.clone().tiff({ compression: 'lzw' }).toBuffer(), 'tif'],
  ['floats', Buffer.from(writeArrayBuffer(Float32Array.from(SHAPE), { ...SIZE })), 'tif'],
])('a shape saved as %s has the same labels', async ([, mask, extension]) => {
  expect(await read([mask], { extension })).toMatchObject({
    names: ['background', 'foreground'],
    labels: [SHAPE],
  });
});

test.for([
  ['ids', grey(THREE)],
  ['ids with gaps', grey(shown(THREE, 0, 7, 31))],
  [
    '16-bit ids',
    encode({ ...SIZE, data: Uint16Array.from(shown(THREE, 0, 300, 7100)), channels: 1, depth: 16 }),
  ],
  ['palette indexes', png(THREE, { palette: [GREEN, RED, BLACK] })],
  [
    'indexes of a palette of greys',
    png(THREE, { palette: [BLACK, [128, 128, 128], [255, 255, 255]] }),
  ],
  ['colours', png(shown(THREE, BLACK, GREEN, RED))],
  ["VOC's colours", png(shown(THREE, BLACK, [128, 0, 0], [0, 128, 0]))],
  [
    'colours on a transparent ground',
    png(shown(THREE, [255, 255, 255, 0], [...GREEN, 255], [...RED, 255])),
  ],
])('three classes saved as %s have the same labels', async ([, mask]) => {
  const { classes, labels } = await read([mask]);
  expect([classes.length, labels]).toEqual([3, [THREE]]);
});

test('255 is ignored beside ids, even in a mask that has no other, and so is a named value', async () => {
  const { labels, splits } = await read([grey([0, 1, 2, 2, 11, 255]), grey(shown(SHAPE, 0, 255))], {
    ignore: 11,
  });
  expect(labels).toEqual([[0, 1, 2, 2, 255, 255], shown(SHAPE, 0, 255)]);
  expect(splits.test.items[0].pixels).toEqual([1, 1, 2]);
});

test("an optimiser's palettes are read by colour", async () => {
  const masks = [
    png(THREE, { palette: [BLACK, GREEN, RED] }),
    png(shown(SHAPE, 1, 0), { palette: [RED, BLACK] }),
  ];
  expect((await read(masks)).labels).toEqual([THREE, shown(SHAPE, 0, 2)]);
});

test('a table names and orders the classes, by id or by colour, less an ignored one', async () => {
  const others = {
    'colormap.txt': '\ufeff0 void 0 0 0\r\n\r\n4 mud 200 0 0\r\n9 grass 0 90 30\r\n',
  };
  for (const mask of [grey(shown(THREE, 0, 4, 9)), png(shown(THREE, BLACK, RED, GREEN))]) {
    expect(await read([mask], { others })).toMatchObject({
      names: ['void', 'mud', 'grass'],
      labels: [THREE],
    });
    expect(await read([mask], { others, ignore: 0 })).toMatchObject({
      names: ['mud', 'grass'],
      labels: [shown(THREE, 255, 0, 1)],
    });
  }
});

test("a model's classes read a dataset that lacks some, by value, colour or name", async () => {
  for (const save of [
    (labels) => grey(shown(labels, 0, 7, 31)),
    (labels) => png(shown(labels, BLACK, GREEN, RED)),
  ]) {
    const { classes } = await read([save(THREE)]);
    expect((await read([save(shown(SHAPE, 0, 2))], { classes })).labels).toEqual([
      shown(SHAPE, 0, 2),
    ]);
  }
  const options = {
    others: { 'classes.txt': 'road\nmud\ngrass' },
    classes: ['road', 'grass', 'mud'],
  };
  expect((await read([grey(THREE)], options)).labels).toEqual([shown(THREE, 0, 2, 1)]);
});

test.for([
  [[grey(SHAPE), grey(shown(SHAPE, 0, 255))], {}, /255 could be the foreground.*--ignore 255/],
  [[grey(shown(THREE, 0, 128, 255))], {}, /--classes 3 or --ignore 255/],
  [
    [png(SHAPE, { palette: [BLACK, RED] }), png(SHAPE, { palette: [BLACK, GREEN] })],
    {},
    /--palette index or --palette color/,
  ],
  [[grey(THREE), grey([0, 1, 7, 0, 0, 0])], { classes: 3 }, /testannot\/1.png holds the value 7/],
  [
    [png(shown(THREE, BLACK, RED, GREEN))],
    { others: { 'class_dict.csv': 'name,r,g,b\na,0,0,0\nb,200,0,0' } },
    /0.png holds the colour 0, 90, 30/,
  ],
  [[grey(THREE), png(shown(SHAPE, BLACK, RED))], {}, /Save all masks in one way/],
  [
    [png(shown(THREE, [0, 0, 0, 0], [0, 0, 0, 255], [...RED, 255]))],
    {},
    /black could be the background or a class/,
  ],
  [
    [grey(SHAPE)],
    { others: { 'classes.txt': 'a\nb', 'labels.txt': 'a\nc' } },
    /classes.txt and labels.txt.*--class-table/,
  ],
])('what is unclear or stray is refused: %#', async ([masks, options, message]) => {
  await expect(read(masks, options)).rejects.toThrow(message);
});

const size = { width: 96, height: 64 };
const cracks = [...syntheticPavement(3, size).mask.labels];
const bands = cracks.map((_, at) => Math.floor((at % 96) / 33));
const blurry = (labels, ...looks) => picture(shown(labels, ...looks), 96, [looks[0]].flat().length);

test.for([
  ['JPEG', blurry(cracks, 0, 255).jpeg({ quality: 60 }), 'jpg'],
  ['smoothing', blurry(cracks, 0, 255).blur(0.7).png()],
  ['smoothing, in red', blurry(cracks, BLACK, RED).blur(0.7).png()],
  ['JPEG, in red', blurry(cracks, BLACK, [255, 0, 0]).jpeg({ quality: 90 }), 'jpg'],
])('two classes blurred by %s are restored', async ([, mask, extension]) => {
  const { labels, encoding } = await read([mask.toBuffer()], { size, extension });
  expect(encoding).toMatch(/blurred/);
  expect(cracks.filter((label, at) => label !== labels[0][at]).length).toBeLessThan(
    0.05 * cracks.filter(Boolean).length,
  );
});

test.for([
  ['ids', [blurry(bands, 0, 1, 2).jpeg()], 'jpg'],
  ['three greys', [blurry(bands, 0, 128, 255).jpeg()], 'jpg'],
  ['three colours', [blurry(bands, BLACK, RED, [0, 200, 0]).blur(2).png()]],
  ['ids and white', [blurry(bands, 0, 3, 255).blur(2).png()]],
  ['white, beside 0 and 1', [blurry(cracks, 0, 255).blur(1).png(), blurry(cracks, 0, 1).png()]],
])('blurred masks of %s are refused', async ([, masks, extension]) => {
  await expect(
    read(
      masks.map((mask) => mask.toBuffer()),
      { size, extension },
    ),
  ).rejects.toThrow(/cannot be restored/);
});

test('a written mask reads back as its labels, and is scored by the values of its classes', async () => {
  const [predicted, labels] = [await folderOf(), Uint8Array.from(THREE)];
  const classes = classList([
    { name: '路' },
    { name: 'mud', value: 7 },
    { name: 'grass', value: 31 },
  ]);
  await writeMask(join(predicted, 'a.png'), { ...SIZE, labels }, classes);
  expect(await readRawMask(join(predicted, 'a.png'))).toMatchObject({ ...SIZE, values: labels });
  const opened = await openMaskFolders(
    predicted,
    await folderOf({ 'a.png': grey(shown(SHAPE, 0, 31)) }),
  );
  expect(opened.classes[0].name).toBe('路');
  expect(await opened.pairs[0].load()).toMatchObject({
    predicted: { labels },
    truth: { labels: Uint8Array.from(shown(SHAPE, 0, 2)) },
  });
});
