import type { Extent } from './image.js';

/** EXIF orientations 5 to 8 swap the sides, both ways. */
export const turnedExtent = ({ width, height }: Extent, orientation: number): Extent =>
  orientation >= 5 ? { width: height, height: width } : { width, height };

/** Turns pixels as they are stored into the upright picture, by an EXIF orientation from 1 to 8. */
export function turnUpright<Values extends Uint8Array | Uint16Array | Uint32Array | Float32Array>(
  values: Values,
  stored: Extent,
  orientation: number,
): Values {
  if (!(orientation >= 2 && orientation <= 8)) return values;
  const { width, height } = turnedExtent(stored, orientation);
  const depth = values.length / (width * height);
  const [flipsColumns, flipsRows] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((flipping) => flipping.includes(orientation));
  const upright = values.slice() as Values;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = orientation >= 5 ? y : x;
      const row = orientation >= 5 ? x : y;
      const from =
        (flipsRows ? stored.height - 1 - row : row) * stored.width +
        (flipsColumns ? stored.width - 1 - column : column);
      for (let part = 0; part < depth; part++) upright[to++] = values[from * depth + part];
    }
  }
  return upright;
}
