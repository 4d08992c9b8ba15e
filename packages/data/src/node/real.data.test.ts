import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDataset, readImage, readRawMask } from '@seg/data/node';
import { expect, test } from 'vitest';
import { readAll } from '../../../../scripts/testing/datasets.js';
import { folderOf } from '../../../../scripts/testing/files.js';

const at = (...parts) => join(process.env.SEG_DATA, ...parts);

test.for([
  ['deepcrack', 2, [270, 30, 237]],
  ['crack500', 2, [719, 82, 156]],
  ['camvid', 11, [367, 101, 233], 11],
  ['rugd', 25, [23, 3]],
  ['formats/yolo', 2, [4, 4, 4]],
  ['formats/labelme/primitives', 8, [1]],
  ['formats/labelme/instance_segmentation/data_dataset_coco', 21, [2, 1]],
  ['formats/datumaro/coco_dataset', 4, [1, 1]],
  ['formats/datumaro/cvat_dataset', 3, [1, 1]],
])('%s opens as published', async ([name, classes, counts, ignore]) => {
  const data = await openDataset(at(name), { ignore });
  expect([
    data.classes.length,
    Object.values(data.splits).map(({ items }) => items.length),
  ]).toEqual([classes, counts]);
});

test("RELLIS-3D's layout opens around one frame, with its ontology", async () => {
  const frame = 'frame000104-1581624663_149';
  const [image, mask] = [
    `00000/pylon_camera_node/${frame}.jpg`,
    `00000/pylon_camera_node_label_id/${frame}.png`,
  ];
  const folder = await folderOf({ 'split/test.lst': `${image} ${mask}\n` });
  cpSync(at('rellis3d', 'example', `${frame}.jpg`), join(folder, image));
  cpSync(at('rellis3d', 'example', `${frame}.png`), join(folder, mask));
  for (const name of ['ontology.csv', 'ontology.yaml'])
    cpSync(at('rellis3d', name), join(folder, name));
  const { classes, splits } = await openDataset(folder);
  const mud = classes.findIndex(({ name }) => name === 'mud');
  const { values } = await readRawMask(join(folder, mask));
  expect([classes.length, splits.test.items[0].pixels[mud]]).toEqual([
    23,
    values.filter((value) => value === 33).length,
  ]);
});

test("LabelMe's polygons give its own VOC masks, but for a few pixels of their edges", async () => {
  const example = at('formats', 'labelme', 'semantic_segmentation');
  const [drawn, own] = await Promise.all(
    ['labelme', 'masks'].map((format) => readAll(example, { format })),
  );
  expect(drawn.names).toEqual(own.names);
  for (const [name, labels] of Object.entries(drawn.labels)) {
    const expected = own.labels[name.replace('data_annotated', 'data_dataset_voc/JPEGImages')];
    expect(labels.filter((label, place) => label !== expected[place]).length).toBeLessThan(30);
  }
});

test('every PNG of the suite is a photo, and interlacing changes no mask', async () => {
  const suite = (name) => at('formats', 'pngsuite', name);
  const names = readdirSync(suite('')).filter((name) => name.endsWith('.png'));
  for (const name of names) expect((await readImage(suite(name))).channels).toBe(3);
  for (const name of names.filter((each) => /^(bas|s\d\d)i(0g|3p)/.test(each))) {
    const mask = await readRawMask(suite(name));
    expect(mask).toEqual(await readRawMask(suite(`${name.slice(0, 3)}n${name.slice(4)}`)));
    if (name.includes('3p'))
      expect(Math.max(...mask.values)).toBeLessThan(2 ** readFileSync(suite(name))[24]);
  }
});
