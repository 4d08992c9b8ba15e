import { readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { readImage } from '@seg/data/node';
import { measureMasks, survey } from '@seg/survey';
import { fromFile, writeArrayBuffer } from 'geotiff';
import { expect, test } from 'vitest';
import { folderOf, picture } from '../../../../scripts/testing/files.js';
import { barred, darkness, darknessModel } from '../../../../scripts/testing/surveys.js';
import { encodeDirectory, encodeHeader, HEADER_BYTES } from './directory.js';
import { sliceTiff } from './slices.js';

const model = await darknessModel();

/** Big-endian and in one strip, as geotiff.js writes them. */
function geoTiff(data, [x, y, step], code, { width = 200, ...tags } = {}) {
  const keys =
    code === 4326
      ? { GTModelTypeGeoKey: 2, GeographicTypeGeoKey: code }
      : { GTModelTypeGeoKey: 1, ProjectedCSTypeGeoKey: code };
  const place = { ModelPixelScale: [step, step, 0], ModelTiepoint: [0, 0, 0, x, y, 0] };
  return Buffer.from(
    writeArrayBuffer(data, { width, height: data.length / width, ...place, ...keys, ...tags }),
  );
}

async function run(bytes, options) {
  const out = await folderOf();
  const result = await survey(model, [await folderOf({ 'a.tif': bytes })], {
    out,
    definitions: [darkness],
    tile: 256,
    ...options,
  });
  return {
    ...result,
    out,
    features: () => JSON.parse(readFileSync(join(out, 'survey.geojson'), 'utf8')).features,
  };
}

// The places are PROJ's, of the bar's top left corner, and the areas its geodesic ones.
test.for([
  [32633, [412345, 5000000.0, 0.01], [13.8849689, 45.14803203], 0.050028],
  [4326, [114.3, 30.5, 1e-7], [114.300001, 30.499998], 0.053213],
  [3857, [1000000.0, 8000000.0, 0.02], [8.98315464, 58.1552402], 0.055842],
  [2263, [1000000.0, 200000.0, 0.03], [-73.94318399, 40.71561483], 0.041807],
  [2056, [2600000.0, 1200000.0, 0.01], [7.43863373, 46.95108097], 0.049999],
  [7855, [300000.0, 5800000.0, 0.01], [144.72447285, -37.92558357], 0.049993],
])('EPSG:%i is placed in WGS 84 and measured in metres', async ([code, origin, corner, area]) => {
  const [crack, region] = (
    await run(geoTiff(barred(100), origin, code), { regions: true })
  ).features();
  expect(crack).toMatchObject({ geometry: { type: 'MultiLineString' }, properties: { unit: 'm' } });
  expect(region.properties.area / area).toBeCloseTo(1, 2);
  const [[first, second]] = region.geometry.coordinates;
  expect(first).toEqual(corner.map((degrees) => expect.closeTo(degrees, 6)));
  expect(second[1], 'anticlockwise').toBeLessThan(first[1] - 1e-7);
});

test('the mask keeps the georeferencing, and no-data stays no-data', async () => {
  const data = barred(100).fill(0, 200 * 100);
  const { images, out } = await run(
    geoTiff(data, [5e5, 5e6, 0.01], 32633, { GDAL_NODATA: '0\0' }),
    { probabilities: true, tile: 64 },
  );
  const [mask, map] = await Promise.all(
    [images[0].mask, images[0].probabilities[0]].map(async (path) =>
      (await fromFile(path)).getImage(),
    ),
  );
  expect([
    mask.getOrigin(),
    mask.getResolution(),
    mask.getGeoKeys().ProjectedCSTypeGeoKey,
    mask.getGDALNoData(),
  ]).toEqual([[5e5, 5e6, 0], [0.01, -0.01, 0], 32633, 255]);
  expect((await mask.readRasters())[0]).toEqual(
    data.map((grey) => ({ 0: 255, 20: 1, 200: 0 })[grey]),
  );
  expect((await map.readRasters())[0]).toEqual(
    data.map((grey) => ({ 0: 255, 20: 254, 200: 0 })[grey]),
  );
  expect(await measureMasks([join(out, 'masks')])).toMatchObject({
    unit: 'm',
    images: [{ pixels: [19_500, 500], cracks: [{ meanWidth: expect.closeTo(0.05) }] }],
  });
});

test('an image of several slices streams into a mask, an overview and tiles of detail', async () => {
  const data = barred(3000, 3100, 700);
  data.fill(20, 3100 * 640, 3100 * 650);
  const { images, out } = await run(geoTiff(data, [5e5, 5e6, 0.01], 32633, { width: 3100 }));
  const [labels] = await (await (await fromFile(images[0].mask)).getImage()).readRasters();
  expect(labels.findIndex((label, at) => label !== Number(data[at] === 20))).toBe(-1);
  expect((await readImage(images[0].overlay)).width).toBe(1550);
  const {
    width,
    height,
    data: tile,
  } = await readImage(join(out, 'overlays', 'a.tiles', '6_1.jpg'));
  expect([width, height, tile[3 * 28 * 133] > 130, tile[3 * 28 * 133 + 1] < 50]).toEqual([
    28,
    188,
    true,
    true,
  ]);
});

test('a cut file is refused, and an old datum is measured but not placed', async () => {
  const whole = geoTiff(barred(100), [5e5, 4.5e6, 0.01], 26718);
  expect((await run(whole.subarray(0, 20_000))).failed[0].reason).toMatch(/a.tif: it is cut short/);
  const { images, files } = await run(whole);
  expect([images[0].notes, files.join()]).toEqual([
    [expect.stringMatching(/in no GeoJSON\./)],
    expect.not.stringContaining('geojson'),
  ]);
});

test.for([
  { compression: 'lzw' },
  { compression: 'deflate', tile: true, bigtiff: true },
  { compression: 'jpeg', tile: true },
])('slices of %j decode as the whole does', async (options) => {
  const values = Uint8Array.from(
    { length: 3 * 1500 * 1700 },
    (_, at) => (at % 4500) / 30 + at / 90_000,
  );
  const folder = await folderOf({ 'a.tif': picture(values, 1500, 3).tiff(options).toBuffer() });
  const file = await open(join(folder, 'a.tif'));
  const slices = await sliceTiff(file, await (await fromFile(join(folder, 'a.tif'))).getImage());
  const parts = await Promise.all(
    [0, 1].map(async (index) =>
      readImage(join(await folderOf({ part: (await slices.read(index)).bytes }), 'part')),
    ),
  );
  await file.close();
  expect([
    slices.count,
    Buffer.concat(parts.map(({ data }) => data)).equals(
      (await readImage(join(folder, 'a.tif'))).data,
    ),
  ]).toEqual([2, true]);
});

test('a BigTIFF directory is one that libtiff reads', async () => {
  const flavour = { isLittleEndian: true, isBig: true };
  const fields = [
    [256, 'long', [2]],
    [257, 'long', [2]],
    [258, 'short', [8]],
    [262, 'short', [1]],
    [278, 'short', [1]],
    [273, 'long8', [HEADER_BYTES, HEADER_BYTES + 2]],
    [279, 'long', [2, 2]],
  ];
  const bytes = Buffer.concat([
    encodeHeader(HEADER_BYTES + 4, flavour),
    Uint8Array.of(1, 2, 3, 4),
    encodeDirectory(fields, HEADER_BYTES + 4, flavour),
  ]);
  expect(
    [...(await readImage(join(await folderOf({ big: bytes }), 'big'))).data].filter(
      (_, at) => at % 3 === 0,
    ),
  ).toEqual([1, 2, 3, 4]);
});
