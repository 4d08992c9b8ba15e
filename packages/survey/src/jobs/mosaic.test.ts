import { join } from 'node:path';
import { measureTrainingScale } from '@seg/predict';
import { readModel, writeModel } from '@seg/predict/node';
import { survey } from '@seg/survey';
import { fromFile, writeArrayBuffer } from 'geotiff';
import { expect, test } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { darkness, darknessModel } from '../../../../scripts/testing/surveys.js';

const [WIDTH, HEIGHT] = [256, 128];
const definitions = [darkness];

/** Light, with rows 20 to 23 dark. Shrunk to 16 pixels, the line would vanish. */
const geoTiff = Buffer.from(
  writeArrayBuffer(new Uint8Array(WIDTH * HEIGHT).fill(200).fill(20, 20 * WIDTH, 24 * WIDTH), {
    width: WIDTH,
    height: HEIGHT,
    ModelPixelScale: [0.001, 0.001, 0],
    ModelTiepoint: [0, 0, 0, 500_000, 4_000_000, 0],
    GTModelTypeGeoKey: 1,
    ProjectedCSTypeGeoKey: 32633,
  }),
);

async function runSurvey(scaling, options) {
  const path = await darknessModel();
  const model = await readModel(path, { definitions });
  Object.assign(model.settings, { resize: 16, scaling });
  await writeModel(path, model);
  const [input, out] = [await folderOf({ 'a.tif': geoTiff }), await folderOf()];
  return { ...(await survey(path, [input], { out, definitions, ...options })), out };
}

async function countMarkedPixels({ out }) {
  const tiff = await fromFile(join(out, 'masks/a.tif'));
  const [labels] = await tiff.readRasters();
  await tiff.close();
  return labels.filter(Boolean).length;
}

test('a GeoTIFF is predicted at the scale of training', async () => {
  const scaling = measureTrainingScale([{ width: 32, height: 32 }], 16);
  expect(await countMarkedPixels(await runSurvey(scaling))).toBe(4 * WIDTH);
});

test('with no recorded scale, a GeoTIFF fails until resizeFactor is passed', async () => {
  expect((await runSurvey()).failed[0].reason).toContain('--resize-factor');
  expect(await countMarkedPixels(await runSurvey(undefined, { resizeFactor: 0.5 }))).toBe(
    4 * WIDTH,
  );
});
