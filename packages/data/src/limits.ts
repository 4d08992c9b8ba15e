import { describeExtent, type Extent } from './image.js';

export const LIMITS = {
  pixels: 250_000_000,
  pictureBytes: 2_000_000_000,
  /** Just under the longest string that V8 makes. */
  textBytes: 530_000_000,
  /** Of one polygon or line. */
  points: 100_000,
};

export function checkPixels(extent: Extent, bands = 1): void {
  // Up to four bands count as one pixel, as in RGBA.
  if (extent.width * extent.height * Math.ceil(bands / 4) <= LIMITS.pixels) return;
  const deep = bands > 4 ? ` in ${bands} bands` : '';
  throw new Error(
    `It is ${describeExtent(extent)}${deep}; the limit is ${LIMITS.pixels / 1e6} megapixels${deep && ' of four bands'}.`,
  );
}
