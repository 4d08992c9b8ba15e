import { decode } from 'bmp-ts';
import type { Raster } from '../../image.js';
import { checkPixels } from '../../limits.js';

export function decodeBmp(bytes: Uint8Array): Raster {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [18, 22].map((at) => Math.abs(file.readInt32LE(at)));
  checkPixels({ width, height });
  const { data: abgr } = decode(file);
  const data = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < data.length; from += 4) {
    for (let channel = 3; channel > 0; channel--) data[to++] = abgr[from + channel];
  }
  return { width, height, channels: 3, hasAlpha: false, data, orientation: 1 };
}
