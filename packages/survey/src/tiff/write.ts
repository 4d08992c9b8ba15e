import type { FileHandle } from 'node:fs/promises';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { Extent } from '@seg/data';
import {
  encodeDirectory,
  encodeHeader,
  HEADER_BYTES,
  PHOTOMETRIC,
  TAGS,
  textField,
  type Field,
} from './directory.js';

export const NO_DATA = 255;
const TILE = 512;
const DEFLATE = 8;

export interface TiffPlan extends Extent {
  bands: number;
  palette?: number[][];
  fields: Field[];
}

/** Takes rows in any counts, and gives them on in bands of one height, less the last. */
export function inBands(
  rowLength: number,
  rows: number,
  take: (band: Uint8Array) => Promise<void>,
) {
  const band = new Uint8Array(rowLength * rows);
  let filled = 0;
  return {
    async add(values: Uint8Array | Uint8ClampedArray): Promise<void> {
      for (let from = 0; from < values.length;) {
        const part = values.subarray(from, from + band.length - filled);
        band.set(part, filled);
        from += part.length;
        filled = (filled + part.length) % band.length;
        if (filled === 0) await take(band);
      }
    },
    flush: async (): Promise<void> => void (filled && (await take(band.subarray(0, filled)))),
  };
}

/** Writes a tiled, deflated TIFF of bytes from the top down. It is a BigTIFF if it passes 4 GB. */
export function tiffWriter(file: FileHandle, { width, height, bands, palette, fields }: TiffPlan) {
  const [offsets, counts]: number[][] = [[], []];
  let end = HEADER_BYTES;
  async function writeAt(bytes: Uint8Array, place: number): Promise<void> {
    for (let done = 0; done < bytes.length;)
      done += (await file.write(bytes, done, bytes.length - done, place + done)).bytesWritten;
  }

  const rows = inBands(width * bands, TILE, async (band) => {
    const tiles = Array.from({ length: Math.ceil(width / TILE) }, (_, column) => {
      const tile = new Uint8Array(TILE * TILE * bands);
      const length = Math.min(TILE, width - column * TILE) * bands;
      for (
        let from = column * TILE * bands, to = 0;
        from < band.length;
        from += width * bands, to += TILE * bands
      )
        tile.set(band.subarray(from, from + length), to);
      return promisify(deflate)(tile, { level: 2 });
    });
    const packed = await Promise.all(tiles);
    await writeAt(Buffer.concat(packed), end);
    for (const { length } of packed) {
      offsets.push(end);
      counts.push(length);
      end += length;
    }
  });

  async function finish(): Promise<void> {
    await rows.flush();
    end += end % 2;
    const flavour = { isLittleEndian: true, isBig: end > 4e9 };
    const all: Field[] = [
      [TAGS.width, 'long', [width]],
      [TAGS.height, 'long', [height]],
      [TAGS.bitsPerSample, 'short', Array(bands).fill(8)],
      [TAGS.compression, 'short', [DEFLATE]],
      [TAGS.photometric, 'short', [palette ? PHOTOMETRIC.palette : PHOTOMETRIC.blackIsZero]],
      [TAGS.samplesPerPixel, 'short', [bands]],
      [TAGS.planarConfiguration, 'short', [1]],
      [TAGS.tileWidth, 'short', [TILE]],
      [TAGS.tileHeight, 'short', [TILE]],
      [TAGS.tileOffsets, flavour.isBig ? 'long8' : 'long', offsets],
      [TAGS.tileByteCounts, 'long', counts],
      textField(TAGS.noData, String(NO_DATA)),
      ...fields,
    ];
    if (palette)
      all.push([
        TAGS.colorMap,
        'short',
        [0, 1, 2].flatMap((part) => palette.map((color) => 257 * color[part])),
      ]);
    if (bands > 1) all.push([TAGS.extraSamples, 'short', Array(bands - 1).fill(0)]);
    await writeAt(encodeDirectory(all, end, flavour), end);
    await writeAt(encodeHeader(end, flavour), 0);
  }
  return { add: rows.add, finish };
}
