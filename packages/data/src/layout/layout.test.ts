import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdOut, shareOut } from './hold-out.js';
import { pairFiles } from './pair.js';
import { uniqueNames } from './unique-names.js';

const NO_FAULT = { rivals: [], loneImages: [], loneMasks: [] };

test.for([
  ['train_img/a.jpg', 'train_lab/a.png', 'train'],
  ['val/a.jpg', 'valannot/a.png', 'val'],
  ['testcrop/a.jpg', 'testcrop/a.png', 'test'],
  ['images/a.JPG', 'Masks/A.png', undefined],
  ['images/validation/a.png', 'annotations/validation/a.png', 'val'],
  ['train/images/a.b.jpg', 'train/masks/a.b_mask.png', 'train'],
  ['images/caf\u00e9.jpg', 'labels/cafe\u0301.png', undefined],
  ['图片/裂缝 1.jpg', '标注/裂缝 1.png', undefined],
  ['VOC2012/JPEGImages/a.jpg', 'VOC2012/SegmentationClass/a.png', undefined],
  ['RUGD_frames-with-annotations/creek/c_1.png', 'RUGD_annotations/creek/c_1.png', undefined],
  [
    '00000/pylon_camera_node/frame1-2.jpg',
    '00000/pylon_camera_node_label_id/frame1-2.png',
    undefined,
  ],
  ['701_StillsRaw_full/0001TP_6690.png', 'LabeledApproved_labels/0001TP_6690_L.png', undefined],
  ['leftImg8bit/val/ulm/ulm_1_leftImg8bit.png', 'gtFine/val/ulm/ulm_1_gtFine_labelIds.png', 'val'],
  ['segmentation_data/images/a.png', 'segmentation_data/masks/a.png', undefined],
  ['image_001.png', 'mask_001.png', undefined],
  ['IMG_7.jpg', 'IMG_7_mask.png', undefined],
  ['images/face_mask.jpg', 'masks/face_mask.png', undefined],
  ['img/a.jpg', 'ann/a.jpg.png', undefined],
  ['train/a.jpg', 'ground truth/a.bmp', 'train'],
])('%s goes with %s', ([image, mask, split]) => {
  expect(pairFiles([mask, image])).toEqual({ pairs: [{ image, mask, split }], ...NO_FAULT });
});

test('instance masks and overlays are not rivals, but a second folder of masks is', () => {
  const voc = [
    'JPEGImages/a.jpg',
    'SegmentationClass/a.png',
    'SegmentationObject/a.png',
    'overlays/a.jpg',
  ];
  expect(pairFiles(voc)).toMatchObject({ pairs: [{ mask: voc[1] }], ...NO_FAULT });
  const files = ['images/a.jpg', 'masks/a.png', 'masks_old/a.png'];
  expect(pairFiles(files).rivals).toEqual([{ images: [files[0]], masks: files.slice(1) }]);
  expect(pairFiles(files, { masks: 'masks_old' })).toMatchObject({
    pairs: [{ mask: files[2] }],
    ...NO_FAULT,
  });
});

test('folders whose names say nothing are paired only when told', () => {
  const files = ['A/x.png', 'B/x.png'];
  expect(pairFiles(files).pairs).toEqual([]);
  expect(pairFiles(files, { images: 'b', masks: 'A\\' }).pairs).toMatchObject([
    { image: 'B/x.png', mask: 'A/x.png' },
  ]);
});

test('whichever files are missing, no photo gets the mask of another', () => {
  const all = ['one', 'two', 'three'].flatMap((run) =>
    ['1', '2', '3'].flatMap((n) => [`${run}/images/${n}.jpg`, `${run}/masks/${n}.png`]),
  );
  fc.assert(
    fc.property(fc.subarray(all.filter((file) => !file.includes('3.'))), (missing) => {
      const { pairs } = pairFiles(all.filter((file) => !missing.includes(file)));
      expect(pairs.map(({ mask }) => mask)).toEqual(
        pairs.map(({ image }) => image.replace('images', 'masks').replace('jpg', 'png')),
      );
    }),
  );
});

test('names of results never meet, and stay as they are where they can', () => {
  const named = (...paths) =>
    uniqueNames(paths.map((path) => ({ path, name: path.replace(/.*\/|\..*/g, '') })));
  expect(named('x/a.jpg', 'y/A.jpg', 'x/b.jpg', 'x/b.png', 'c.jpg')).toEqual([
    'x_a',
    'y_A',
    'b_jpg',
    'b_png',
    'c',
  ]);
  fc.assert(
    fc.property(
      fc.array(fc.stringMatching(/^([xy]\/){0,2}(x_)?[aA](_jpg)?\.(jpg|png)$/)),
      (paths) => {
        expect(new Set(named(...paths).map((name) => name.toLowerCase())).size).toBe(paths.length);
      },
    ),
  );
});

test('shares follow their proportions, by photo', () => {
  const parts = shareOut(
    Array.from({ length: 100 }, (_, at) => `road${at >> 1}x_${at & 1}`),
    [80, 10, 10],
  );
  expect([0, 1, 2].map((part) => parts.filter((each) => each === part).length)).toEqual([
    80, 10, 10,
  ]);
  expect(parts.every((part, at) => part === parts[at ^ 1])).toBe(true);
});

test.for([
  ['20160222_PHOTO_TILE_361', (photo, tile) => `20160222_${photo}_${tile}_361`],
  ['PHOTO-TILE', (photo, tile) => `${photo}-${tile}`],
  ['IMG_PHOTO_tileTILE', (photo, tile) => `IMG_${photo}_tile${tile}`],
])('a tenth is held out, with all tiles of %s on one side', ([, name]) => {
  const held = holdOut(Array.from({ length: 120 }, (_, at) => name(1000 + (at >> 2), at & 3)));
  expect(held.size).toBe(12);
  expect(new Set([...held].map((at) => at >> 2)).size).toBe(3);
});

test('a photo with many tiles does not fill the held-out split', () => {
  const tiles = (photo, length) => Array.from({ length }, (_, at) => `${photo}-${at}`);
  const stems = [
    ...[...'abcdefghij'].flatMap((photo) => tiles(`large${photo}`, 20)),
    ...[...'abcdefghijklmnopqrst'].flatMap((photo) => tiles(`small${photo}`, 2)),
  ];
  const held = [...holdOut(stems)].map((at) => stems[at]);
  expect(held).toEqual(Array(24).fill(expect.stringMatching(/^small/)));
});
