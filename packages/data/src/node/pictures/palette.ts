import crc32 from 'crc-32';
import { packColor } from '../../masks/values.js';

const SIGNATURE_BYTES = 8;

/** A chunk is its length, its name, its data and a checksum of the last two. */
export function findChunk(png: Buffer, name: string): { start: number; data: Buffer } | undefined {
  for (
    let start = SIGNATURE_BYTES;
    start + 8 <= png.length;
    start += png.readUInt32BE(start) + 12
  ) {
    if (png.toString('latin1', start + 4, start + 8) !== name) continue;
    return { start, data: png.subarray(start + 8, start + 8 + png.readUInt32BE(start)) };
  }
  return undefined;
}

/**
 * Decoders give a palette PNG's colours, where a mask may mean its indexes. This gives the palette,
 * and the file with entry i turned to grey i.
 */
export function splitPalette(original: Uint8Array) {
  const png = Buffer.from(original);
  const { start, data } = findChunk(png, 'PLTE')!;
  const colors = Array.from({ length: data.length / 3 }, (_, at) =>
    packColor(data[3 * at], data[3 * at + 1], data[3 * at + 2]),
  );
  const stated = findChunk(png, 'tRNS')?.data;
  const alphas = colors.map((_, at) => stated?.[at] ?? 255);
  data.forEach((_, at) => (data[at] = Math.floor(at / 3)));
  const end = start + 8 + data.length;
  png.writeInt32BE(crc32.buf(png.subarray(start + 4, end)), end);
  return { colors, alphas, indexes: png };
}
