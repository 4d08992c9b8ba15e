import { decodeCounts, drawShapes } from '@seg/data/annotations';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, photo, readAll } from '../../../../scripts/testing/datasets.js';
import { folderOf, greyPng, picture } from '../../../../scripts/testing/files.js';

const shape = (label, shape_type, ...points) => ({ label, shape_type, points });
const labelMe = (shapes, extra) =>
  JSON.stringify({ shapes, imagePath: 'a.jpg', imageWidth: 6, imageHeight: 4, ...extra });
const coco = (annotations, file_name = 'a.jpg') =>
  JSON.stringify({
    images: [{ id: 9, file_name, width: 6, height: 4 }],
    categories: [
      { id: 5, name: 'patch', supercategory: 'faults' },
      { id: 0, name: 'faults' },
      { id: 2, name: 'crack' },
    ],
    annotations: annotations.map(([category_id, segmentation, bbox]) => ({
      image_id: 9,
      category_id,
      segmentation,
      bbox,
    })),
  });
const read = (files, options) => readAll(folderOf({ 'a.jpg': photo(6, 4), ...files }), options);
const BOX = shape('crack', 'rectangle', [3, 2], [1, 1]);
const BOXED = drawn('......', '.111..', '.111..', '......');

test.for([
  [BOX, BOXED],
  [
    shape('crack', undefined, [0, 0], [3.9, 0], [0, 3]),
    drawn('1111..', '111...', '11....', '1.....'),
  ],
  [shape('crack', 'oriented_rectangle', [1, 1], [3, 1], [3, 2], [1, 2]), BOXED],
  [shape('crack', 'circle', [2, 1], [2, 0]), drawn('.111..', '.111..', '.111..', '......')],
  [shape('crack', 'point', [-3, 0]), drawn('111...', '111...', '111...', '11....')],
  [shape('crack', 'line', [-9, 1], [3, 1]), drawn('......', '1111..', '......', '......')],
  [
    shape('crack', 'linestrip', [0, 0], [2, 0], [2, 9]),
    drawn('111...', '..1...', '..1...', '..1...'),
  ],
  [
    {
      ...shape('crack', 'mask', [4, 2], [5, 3]),
      mask: (await greyPng([1, 0, 1, 1], 2)).toString('base64'),
    },
    drawn('......', '......', '....1.', '....11'),
  ],
])('LabelMe: %j', async ([drawing, labels]) => {
  expect((await read({ 'a.json': labelMe([drawing]) }, { lineWidth: 1 })).labels).toEqual({
    'a.jpg': labels,
  });
});

test('LabelMe: later shapes cover earlier ones, and names match however they were typed', async () => {
  const shapes = [
    shape('Patch', 'rectangle', [0, 0], [5, 0]),
    BOX,
    shape('patch ', 'rectangle', [0, 3], [1, 3]),
    shape('__ignore__', 'rectangle', [5, 0], [5, 3]),
    shape('_background_', 'rectangle', [2, 1], [2, 1]),
  ];
  const { names, labels } = await read({ 'a.json': `\ufeff${labelMe(shapes)}` });
  expect(names.map((name) => name.toLowerCase())).toEqual(['background', 'crack', 'patch']);
  expect(labels['a.jpg']).toEqual(drawn('22222*', '.1.1.*', '.111.*', '22...*'));
});

test('LabelMe: the photo may be embedded, or named by a Windows path', async () => {
  const imageData = (await photo(6, 4)).toString('base64');
  const files = {
    'ann/b.json': labelMe([BOX], { imageData, imagePath: '../../../x.jpg' }),
    'ann/c.json': labelMe([BOX], { imagePath: 'C:\\Users\\me\\A.JPG' }),
  };
  expect((await read(files)).labels).toEqual({ 'a.jpg': BOXED, 'ann/b.json': BOXED });
});

test('a labelled PNG is not taken for the mask of a JPEG of its name', async () => {
  const files = { 'a.json': labelMe([BOX]), 'x/a.png': photo(6, 4, 1), 'x/a.json': labelMe([BOX]) };
  expect((await read(files)).labels).toEqual({ 'a.jpg': BOXED, 'x/a.png': BOXED });
});

test('a photo with no LabelMe file is skipped or is background, as the user says', async () => {
  const files = { 'a.json': labelMe([BOX]), 'b.jpg': photo(6, 4, 1) };
  await expect(read(files)).rejects.toThrow(
    /b.jpg has no labels.*--unlabelled skip or --unlabelled background/,
  );
  expect((await read(files, { unlabelled: 'skip' })).labels).toEqual({ 'a.jpg': BOXED });
  expect((await read(files, { unlabelled: 'background' })).labels['b.jpg']).toEqual(
    Array(24).fill(0),
  );
});

test('COCO: polygons and both forms of runs, in categories ordered by id', async () => {
  const annotations = [
    [2, [[1, 1, 4, 1, 4, 3, 1, 3]]],
    [5, { size: [4, 6], counts: [19, 2, 3] }],
    [5, { size: [4, 6], counts: '01g0' }],
    [2, []],
  ];
  expect(await read({ 'annotations/instances_val.json': coco(annotations) })).toMatchObject({
    names: ['background', 'crack', 'patch'],
    stated: ['val'],
    labels: { 'a.jpg': drawn('2....2', '.111..', '.111..', '....2.') },
    warnings: [{ message: expect.stringMatching(/box without an outline/) }],
  });
});

test('COCO: a box with no outline is ignored, beneath the shapes that have one', async () => {
  const file = coco([
    [2, [[1, 1, 4, 1, 4, 3, 1, 3]]],
    [5, [], [3, 0, 2, 2]],
  ]);
  const { labels } = await read({ 'annotations/instances_val.json': file });
  const expected = drawn('...99.', '.1119.', '.111..', '......').map((label) =>
    label === 9 ? 255 : label,
  );
  expect(labels['a.jpg']).toEqual(expected);
});

test('compressed runs are those that pycocotools encoded', () => {
  expect(decodeCounts('[1S17QOm00[2T1')).toEqual([43, 35, 7, 4, 36, 4, 111, 40]);
});

test('YOLO: names from data.yaml, and a photo with no file is background', async () => {
  const folder = folderOf({
    'data.yaml': 'train: ../one/images\nval: ../other/images\nnames: [crack, patch]',
    ...{
      'one/images/a.jpg': photo(6, 4),
      'one/images/b.jpg': photo(6, 4, 1),
      'other/images/c.jpg': photo(6, 4, 2),
    },
    'one/labels/a.txt': '\ufeff1 0.2 0.25 0.5 0.25 0.5 0.5 0.2 0.5\r\n\r\n',
    'other/labels/c.txt': '',
    'README.roboflow.txt': 'text',
  });
  const { names, labels, splits } = await readAll(folder);
  expect([names, splits.val.items[0].name]).toEqual([
    ['background', 'crack', 'patch'],
    'other/images/c.jpg',
  ]);
  expect(labels).toMatchObject({
    'one/images/a.jpg': BOXED.map((label) => 2 * label),
    'one/images/b.jpg': Array(24).fill(0),
  });
});

test('CVAT: shapes in their z order, turned boxes, ellipses, masks and tracks', async () => {
  const labels =
    '<meta><task><labels><label><name>a &amp; b</name><color>#010203</color></label><label><name>7</name></label></labels></task></meta>';
  const shapes = `<mask label="7" rle="1, 2, 1" left="0" top="0" width="2" height="2" z_order="2"/>
    <box label="a &amp; b" xtl="0" ytl="1" xbr="4" ybr="3" rotation="90" z_order="1"/>
    <ellipse label="7" cx="5" cy="3" rx="1" ry="1"/><polygon label="7" points="4,0;6,0;6,1;4,1"/>`;
  const data = await read({
    'annotations.xml': `<annotations>${labels}<image name="a.jpg" subset="Test" width="6" height="4">${shapes}</image></annotations>`,
  });
  expect(data).toMatchObject({
    names: ['background', 'a & b', '7'],
    stated: ['test'],
    labels: { 'a.jpg': drawn('.21.22', '211...', '.11.22', '.11.22') },
  });
  expect(data.classes[1].color).toEqual([1, 2, 3]);
  const track =
    '<track label="a &amp; b"><box frame="3" outside="0" xtl="1" ytl="1" xbr="4" ybr="3"/></track>';
  const video = folderOf({
    'annotations.xml': `<annotations>${labels}${track}</annotations>`,
    'images/frame_000003.PNG': photo(6, 4),
  });
  expect(Object.values((await readAll(video)).labels)).toEqual([BOXED]);
});

test('labels drawn before EXIF turned the photo are turned with it', async () => {
  const turned = picture(Array(24).fill(9), 6).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { labels } = await read({
    'a.jpg': turned,
    'a.json': labelMe([shape('crack', 'rectangle', [0, 0], [1, 0])]),
  });
  expect(labels['a.jpg']).toEqual(drawn('...1', '...1', '....', '....', '....', '....'));
});

test.for([
  [{ 'a.json': labelMe([BOX]), 'a.png': greyPng(BOXED, 6) }, /--format masks or --format labelme/],
  [
    { 'a.json': labelMe([BOX], { imageWidth: 1e6, imageHeight: 1e6 }) },
    /is 1000000×1000000, but .*a.jpg is 6×4/,
  ],
  [
    { 'a.json': labelMe([{ ...BOX, points: Array(100_001).fill([1, 1]) }]) },
    /100001 points; the limit is 100000/,
  ],
  [
    { 'a.json': labelMe([shape('crack', 'polygon', [0, 0], [1, null], [2, 2])]) },
    /a.json: Shape 1 \(crack\) has a coordinate/,
  ],
  [{ 'a.json': labelMe([shape('crack', 'blob', [0, 0], [1, 1])]) }, /unknown type "blob"/],
  [{ 'a.json': labelMe([BOX]).slice(0, 40) }, /Cannot read .*a.json/],
  [
    { 'a.json': labelMe([BOX]), 'labels.txt': '__ignore__\n_background_\npatch' },
    /a.json holds the label "crack"/,
  ],
  [{ 'coco.json': coco([[2, { size: [4, 6], counts: [20, 9] }]]) }, /run lengths that do not fit/],
  [{ 'coco.json': coco([[3, []]]) }, /category 3, which is not listed/],
  [{ 'coco.json': coco([], '../../b.jpg') }, /b.jpg, which is not here/],
  [{ 'a.txt': '0 0.5 0.5 0.1 0.1' }, /a.txt: Line 1 is a box/],
  [{ 'a.txt': '0 1 1 4 1 4 3' }, /coordinate 4; YOLO's are from 0 to 1/],
  [{ 'a.txt': '3 0 0 1 0 1 1', 'data.yaml': 'names: { 0: crack }' }, /a.txt holds the label "3"/],
  [{ 'x.xml': '<annotations><image name="a.jpg">' }, /Cannot read .*x.xml/],
])('a fault is named: $1', async ([files, message]) => {
  await expect(read(files)).rejects.toThrow(message);
});

test('a polygon holds the pixels whose centres a ray finds inside it', () => {
  const place = fc.integer({ min: -400, max: 1400 }).map((at) => at / 100 + 0.00137);
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(
          place,
          place.map((y) => y * 1.00071),
        ),
        { minLength: 3, maxLength: 8 },
      ),
      (corners) => {
        const isInside = (x, y) =>
          corners.filter(([ax, ay], at) => {
            const [bx, by] = corners.at(at - 1);
            return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
          }).length % 2;
        const { values } = drawShapes([{ name: 'a', kind: 'polygon', points: corners.flat() }], {
          width: 10,
          height: 9,
        });
        expect(values).toEqual(
          values.map((_, at) => isInside((at % 10) + 0.5, Math.floor(at / 10) + 0.5)),
        );
      },
    ),
    { seed: 1 },
  );
});
