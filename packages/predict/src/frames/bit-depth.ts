import { SegError } from '@seg/core';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const PNG_DEPTH_OFFSET = 24;

/**
 * Throws for a 16-bit PNG file if the model's images use fewer `bits`: a browser's decoder scales by
 * all 16, which makes a 12-bit camera's image nearly black.
 */
export async function assertDecodableDepth(source: ImageBitmapSource, bits = 16): Promise<void> {
  if (bits === 16 || !(source instanceof Blob)) return;
  const header = new Uint8Array(await source.slice(0, PNG_DEPTH_OFFSET + 1).arrayBuffer());
  const isPng = PNG_SIGNATURE.every((byte, offset) => header[offset] === byte);
  if (!isPng || header[PNG_DEPTH_OFFSET] !== 16) return;
  throw new SegError(
    'SEG_UNSUPPORTED',
    `The model has bits = ${bits}, and a browser would scale this PNG by 16 bits. Decode it, and ` +
      `pass toImage(raster, ${bits}) of @seg/data to predict.`,
  );
}
