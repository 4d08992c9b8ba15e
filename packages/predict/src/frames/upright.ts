import { turnedExtent, turnUpright } from '@seg/data';
import { imageDataOf } from './on-host.js';

const OPTIONS = { imageOrientation: 'from-image', premultiplyAlpha: 'none' } as const;
const EXTENDED_WEBP = /^RIFF[^]{4}WEBPVP8X/;
const [FLAGS_AT, HAS_EXIF, ORIENTATION_TAG] = [20, 8, 0x112];

const ascii = (bytes: Uint8Array, from: number, length: number) =>
  String.fromCharCode(...bytes.subarray(from, from + length));

/** From the first directory of a WebP file's EXIF chunk. */
function orientationOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer);
  let chunk = 12;
  while (ascii(bytes, chunk, 4) !== 'EXIF')
    chunk += 8 + 2 * Math.ceil(view.getUint32(chunk + 4, true) / 2);
  const start = chunk + (ascii(bytes, chunk + 8, 4) === 'Exif' ? 14 : 8);
  const isLittle = ascii(bytes, start, 2) === 'II';
  const directory = start + view.getUint32(start + 4, isLittle);
  for (let entry = 0; entry < view.getUint16(directory, isLittle); entry++) {
    const at = directory + 2 + 12 * entry;
    if (view.getUint16(at, isLittle) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittle);
  }
  return 1;
}

/** Browsers turn JPEG and PNG by their EXIF, as Node does, but Chromium leaves WebP as it is stored. */
export async function uprightBitmap(source: ImageBitmapSource): Promise<ImageBitmap> {
  const head = new Uint8Array(
    source instanceof Blob ? await source.slice(0, FLAGS_AT + 1).arrayBuffer() : [],
  );
  if (!EXTENDED_WEBP.test(ascii(head, 0, 16)) || !(head[FLAGS_AT] & HAS_EXIF))
    return createImageBitmap(source, OPTIONS);
  const bytes = new Uint8Array(await (source as Blob).arrayBuffer());
  const orientation = orientationOf(bytes);
  // So that a browser which does turn it does not turn it twice.
  bytes[FLAGS_AT] ^= HAS_EXIF;
  const stored = await createImageBitmap(new Blob([bytes]), OPTIONS);
  const pixels = turnUpright(new Uint32Array(imageDataOf(stored).data.buffer), stored, orientation);
  const { width } = turnedExtent(stored, orientation);
  stored.close();
  return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer), width), OPTIONS);
}
