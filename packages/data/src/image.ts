export interface Extent {
  width: number;
  height: number;
}

/** Upright pixels, row by row, with their channels together. */
export interface Image extends Extent {
  channels: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A picture as its file has it, turned upright. Alpha, if it has any, is the last channel. */
export interface Raster extends Extent {
  channels: number;
  hasAlpha: boolean;
  data: Uint8Array | Uint16Array | Float32Array;
  /** The EXIF orientation that it was turned by. */
  orientation: number;
  isLossy?: boolean;
}

/** The class of each pixel, row by row. */
export interface Mask extends Extent {
  labels: Uint8Array;
}

export interface Sample {
  image: Image;
  mask: Mask;
}

/** The label of a pixel that counts for nothing. */
export const IGNORE = 255;

/** Height, then width. */
export type Size = [number, number];

export const describeExtent = ({ width, height }: Extent): string => `${width}×${height}`;

/** Folds a row or column that lies outside an image back into it, as a mirror does. */
export function mirror(position: number, length: number): number {
  if (position >= 0 && position < length) return position;
  const folded = Math.abs(position + 0.5) % (2 * length);
  return Math.floor(folded < length ? folded : 2 * length - folded);
}
