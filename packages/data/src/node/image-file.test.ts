import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { openDataset, readImage } from '@seg/data/node';
import crc32 from 'crc-32';
import { encode } from 'fast-png';
import { writeArrayBuffer } from 'geotiff';
import { expect, test } from 'vitest';
import { folderOf, greyPng, picture } from '../../../../scripts/testing/files.js';
import { turnUpright } from '../orient.js';

const SIZE = { width: 3, height: 2 };
const GREYS = [10, 60, 110, 160, 210, 250];
const RGB = GREYS.flatMap((grey) => [grey, grey, grey]);
const read = async (bytes, options) =>
  readImage(join(await folderOf({ file: bytes }), 'file'), options);
const tiff = (data, tags) => Buffer.from(writeArrayBuffer(data, { ...SIZE, ...tags }));

/** 24 bits a pixel, from the bottom row up, each padded to four bytes. */
function bmp(width = 3) {
  const header = Buffer.alloc(54, 0);
  header.write('BM');
  Object.entries({ 2: 78, 10: 54, 14: 40, 18: width, 22: 2, 26: 1 + (24 << 16) }).forEach(
    ([at, value]) => header.writeInt32LE(value, Number(at)),
  );
  return Buffer.concat([
    header,
    Buffer.from([...RGB.slice(9), 0, 0, 0, ...RGB.slice(0, 9), 0, 0, 0]),
  ]);
}

test.for([
  ['grey PNG', greyPng(GREYS, 3)],
  [
    'grey with alpha',
    encode({ ...SIZE, channels: 2, data: Uint8Array.from(GREYS.flatMap((grey) => [grey, 9])) }),
  ],
  [
    '16-bit PNG',
    encode({
      ...SIZE,
      channels: 3,
      depth: 16,
      data: Uint16Array.from(RGB, (value) => 257 * value),
    }),
  ],
  ['WebP', picture(GREYS, 3).webp({ lossless: true }).toBuffer()],
  ['GIF', picture(GREYS, 3).gif().toBuffer()],
  ['TIFF', picture(GREYS, 3).tiff({ compression: 'lzw' }).toBuffer()],
  [
    '16-bit TIFF',
    picture(GREYS, 3).toColourspace('rgb16').tiff({ compression: 'deflate' }).toBuffer(),
  ],
  ['TIFF of fractions', tiff(Float32Array.from(GREYS, (grey) => (grey + 0.5) / 256))],
  ['BMP', bmp()],
])('%s is read as RGB', async ([, bytes]) => {
  const { data, ...rest } = await read(bytes);
  expect([rest, [...data]]).toEqual([{ ...SIZE, channels: 3 }, RGB]);
});

test('a dataset keeps every band, and the precision of a 12-bit camera', async () => {
  const values = Array.from({ length: 30 }, (_, at) => 8 * at);
  const bands = tiff(
    Uint16Array.from(values, (value) => 16 * value),
    { PhotometricInterpretation: 1 },
  );
  const data = await openDataset(
    await folderOf({ 'a.tif': bands, 'a_mask.png': greyPng([0, 1, 0, 0, 0, 0], 3) }),
  );
  expect(data).toMatchObject({ channels: 5, bits: 12 });
  expect([...(await data.splits.train.load(0)).image.data]).toEqual(values);
  expect([...(await read(bands, data)).data]).toEqual(values);
});

test.for([1, 2, 3, 4, 5, 6, 7, 8])(
  'EXIF orientation %i turns photos and masks alike',
  async (orientation) => {
    const { width, data } = await read(
      picture(GREYS, 3).withMetadata({ orientation }).png().toBuffer(),
    );
    expect([width, [...data]]).toEqual([
      orientation < 5 ? 3 : 2,
      [...turnUpright(Uint8Array.from(RGB), SIZE, orientation)],
    ]);
  },
);

test('what is past a limit is refused before it is decoded', async () => {
  const png = await greyPng(GREYS, 3);
  for (const at of [16, 20]) png.writeUInt32BE(20_000, at);
  png.writeInt32BE(crc32.buf(png.subarray(12, 29)), 29);
  await expect(read(png)).rejects.toThrow(/20000×20000; the limit is 250 megapixels/);
  await expect(read(bmp(2e8))).rejects.toThrow(/the limit is 250 megapixels/);
  await expect(read(bmp().subarray(0, 60))).rejects.toThrow(/cut short/);
  const huge = join(await folderOf({ huge: '' }), 'huge');
  truncateSync(huge, 2.1e9);
  await expect(readImage(huge)).rejects.toThrow(/2100 MB; the limit is 2000 MB/);
});
