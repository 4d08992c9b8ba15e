import { classList, joinSplits, splitOf } from '@seg/data';
import { chooseConfig } from '@seg/train';
import { expect, test } from 'vitest';

/** A slanting stripe of this width for each class but the first. */
function striped(side, ...widths) {
  const labels = new Uint8Array(side * side).map((_, at) => {
    const across = (at % side) * Math.cos(0.3) - Math.floor(at / side) * Math.sin(0.3);
    return (
      1 + widths.findIndex((width, nth) => Math.abs(across - side * (0.2 + 0.3 * nth)) < width / 2)
    );
  });
  const extent = { width: side, height: side };
  const image = { ...extent, channels: 1, data: labels };
  const split = splitOf([{ image, mask: { ...extent, labels } }]);
  return { classes: classList(widths.length + 1), splits: { train: split, val: split } };
}

const choose = async (data, given) => (await chooseConfig(data, { steps: 100, ...given })).config;

test('the width that it reports is that of the stripes', async () => {
  expect((await chooseConfig(striped(300, 10))).reason).toMatch(/300×300.* 10 px wide/);
});

test.for([
  ['thin shapes are seen at full size', [600, 4], {}, { shrink: 1 }, 128],
  ['broad ones are shrunk', [600, 40], {}, { shrink: 4 }, 512],
  ['no further than the photos allow', [300, 40], {}, { shrink: 2 }, 256],
  ['or a given crop', [600, 40], { size: 128 }, { shrink: 1 }, 128],
  ['or a given resize', [600, 40], { resize: 100 }, { shrink: 1 }, 128],
  ['a long run keeps more detail', [600, 40], { steps: 1e5 }, { shrink: 2, depth: 2 }, 256],
  ['what is set stays', [600, 40], { set: { shrink: 1, width: 8 } }, { shrink: 1, width: 8 }, 128],
  [
    'ImageNet weights need their encoder',
    [600, 4],
    { pretrained: true },
    { encoder: 'resnet18' },
    128,
  ],
])('%s', async ([, shapes, given, set, size]) => {
  expect(await choose(striped(...shapes), given)).toMatchObject({ model: 'light-unet', set, size });
});

const joinDatasets = (datasets) => {
  const split = joinSplits(datasets.map(({ splits }) => splits.train));
  return { classes: classList(2), splits: { train: split, val: split } };
};

test('the thin end of a class decides, in whatever order the files are', async () => {
  const [thin, wide] = [striped(512, 2), striped(512, 32)];
  const getShrink = async (datasets) => (await choose(joinDatasets(datasets))).set.shrink;
  expect(await getShrink([wide, wide])).toBe(4);
  for (const offset of [0, 1, 2]) {
    const datasets = Array.from({ length: 72 }, (_, index) => (index % 3 === offset ? thin : wide));
    expect(await getShrink(datasets)).toBe(1);
  }
});

test('a thin shape counts beside a wide one, and so does a thin class', async () => {
  const classes = striped(640, 60, 60, 2);
  expect((await choose(classes)).set.shrink).toBe(1);
  const { image, mask } = await classes.splits.train.load(0);
  const split = splitOf([{ image, mask: { ...mask, labels: mask.labels.map(Boolean) } }]);
  const oneClass = { classes: classList(2), splits: { train: split, val: split } };
  expect((await choose(oneClass)).set.shrink).toBe(1);
});

test('rare classes get weights', async () => {
  expect((await choose(striped(200, 50, 2))).loss).toContain('inverse-sqrt');
  expect((await choose(striped(200, 50, 50))).loss).not.toContain('weights');
});

test('small crops of two classes are laid side by side, unless that is refused', async () => {
  const cases = [[[4]], [[4], { size: 256 }], [[4], { mosaic: false }], [[4, 4]]];
  const chosen = cases.map(([widths, given]) => choose(striped(300, ...widths), given));
  expect((await Promise.all(chosen)).map(({ mosaic }) => !!mosaic)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
