import { withFileErrorContext } from '@seg/core/node';
import { bitsUsed, channelsOf, toImage, type Raster, type Rows, type RowSource } from '@seg/data';
import { decodeRaster, explain } from '@seg/data/node';
import type { LargeTiff } from './open.js';
import { fillBoxes, type Slices } from './slices.js';

const MOST_SAMPLED_SLICES = 8;
const KEPT_ROWS = 128;

async function decodeSlice(slices: Slices, index: number) {
  const { bytes, ...slice } = await slices.read(index);
  return { ...slice, raster: bytes && (await decodeRaster(bytes, 'mask').catch(explain)) };
}

/** Transparent pixels, and those whose every band is the no-data value or no number. */
function missingIn({ data, channels, hasAlpha }: Raster, noData = NaN): Uint8Array | undefined {
  if (!hasAlpha && Number.isNaN(noData) && !(data instanceof Float32Array)) return undefined;
  const bands = channels - Number(hasAlpha);
  const blank = Math.fround(noData);
  let missing: Uint8Array | undefined;
  for (let from = 0; from < data.length; from += channels) {
    let band = 0;
    while (band < bands && (data[from + band] === blank || Number.isNaN(data[from + band]))) band++;
    if (band === bands || (hasAlpha && data[from + bands] === 0))
      (missing ??= new Uint8Array(data.length / channels))[from / channels] = 1;
  }
  return missing;
}

/** Gives any rows of values that come a slice at a time, reading one slice ahead and keeping none above. */
function rowReader(
  slices: Slices,
  width: number,
  channels: number,
  decode: (index: number) => Promise<Rows>,
) {
  const held = new Map<number, Promise<Rows>>();
  let [data, missing] = [new Uint8Array(), new Uint8Array()];
  return async (top: number, count: number): Promise<Rows> => {
    const [first, last] = [top, top + count - 1].map((row) => Math.floor(row / slices.rows));
    for (const index of held.keys()) if (index < first) held.delete(index);
    if (missing.length < count * width)
      [data, missing] = [new Uint8Array(count * width * channels), new Uint8Array(count * width)];
    let hasGaps = false;
    for (let index = first; index <= last; index++) {
      for (const next of [index, index + 1]) {
        // A slice that fails is reported when its rows are asked for.
        if (!held.has(next) && next < slices.count)
          held
            .set(next, decode(next))
            .get(next)!
            .catch(() => {});
      }
      const slice = await held.get(index)!;
      // The next rows overlap these a little, so only the last slices are of use again.
      if ((index + 1) * slices.rows < top + count - KEPT_ROWS) held.delete(index);
      const start = index * slices.rows;
      const [from, to] = [Math.max(top, start), Math.min(top + count, start + slices.rows)].map(
        (row) => (row - start) * width,
      );
      const place = from + (start - top) * width;
      data.set(slice.data.subarray(from * channels, to * channels), place * channels);
      if (!slice.missing) continue;
      if (!hasGaps) missing.fill(0);
      missing.set(slice.missing.subarray(from, to), place);
      hasGaps = true;
    }
    return {
      data: data.subarray(0, count * width * channels),
      missing: hasGaps ? missing.subarray(0, count * width) : undefined,
    };
  };
}

/** The channels and the bits in use, from slices spread over the image. */
async function sample(
  { slices }: LargeTiff,
  stated?: number,
): Promise<{ channels: number; bits?: number }> {
  const stride = Math.ceil(slices.count / MOST_SAMPLED_SLICES);
  let found: { channels: number; bits?: number } | undefined;
  for (let index = 0; index < slices.count; index += found ? stride : 1) {
    const { raster } = await decodeSlice(slices, index);
    if (!raster) continue;
    if (raster.data instanceof Uint8Array || stated !== undefined)
      return { channels: channelsOf(raster), bits: stated };
    found = { channels: channelsOf(raster), bits: Math.max(found?.bits ?? 0, bitsUsed(raster)!) };
  }
  if (!found) throw new Error('It holds no pixels.');
  return found;
}

export async function pixelRows(
  path: string,
  tiff: LargeTiff,
  statedBits?: number,
): Promise<RowSource> {
  const { width, height, slices, validity, noData } = tiff;
  const { channels, bits } = await withFileErrorContext('read', path, () =>
    sample(tiff, statedBits),
  );
  const readPixels = rowReader(slices, width, channels, async (index) => {
    const { raster, height: rows, absent } = await decodeSlice(slices, index);
    const data = raster ? toImage(raster, bits).data : new Uint8Array(rows * width * channels);
    let missing = raster && missingIn(raster, noData);
    if (absent.length) fillBoxes((missing ??= new Uint8Array(rows * width)), width, absent, 1);
    return { data, missing };
  });
  const readValidity =
    validity &&
    rowReader(validity, width, 1, async (index) => {
      const { raster, height: rows, absent } = await decodeSlice(validity, index);
      const data = raster?.data ?? new Uint8Array(rows * width);
      fillBoxes(data, width, absent, 0);
      return { data: data as Uint8Array };
    });

  async function read(top: number, count: number): Promise<Rows> {
    const rows = await readPixels(top, count);
    const valid = (await readValidity?.(top, count))?.data;
    if (!valid?.includes(0)) return rows;
    const missing = rows.missing ?? new Uint8Array(valid.length);
    for (let at = 0; at < valid.length; at++) if (!valid[at]) missing[at] = 1;
    return { ...rows, missing };
  }
  return {
    width,
    height,
    channels,
    read: (top, count) => withFileErrorContext('read', path, () => read(top, count)),
  };
}
