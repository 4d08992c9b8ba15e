import { IGNORE, type Mask } from '@seg/data';

/** A shape's local width is measured within a cell of this size and its eight neighbors. */
const CELL_SIZE = 32;
/** Averaged over all angles, a stripe is 4/π times as wide as the largest upright square in it. */
const WIDTH_PER_SQUARE_SIZE = 4 / Math.PI;

/** The local width of a part of a shape, and the length of its boundary, both in pixels. */
export interface WidthSample {
  label: number;
  width: number;
  boundaryLength: number;
}

/**
 * Measures the shapes of every class cell by cell, so that a thin one counts beside a wide one in
 * the same mask. The width is that of the largest square of the class that is centered nearby.
 */
export function measureShapeWidths({ labels, width, height }: Mask): WidthSample[] {
  // One more cell on every side spares the neighborhood its bounds checks.
  const columnCount = Math.ceil(width / CELL_SIZE) + 2;
  const cellCount = columnCount * (Math.ceil(height / CELL_SIZE) + 2);
  const getCell = (x: number, y: number) =>
    (Math.floor(y / CELL_SIZE) + 1) * columnCount + Math.floor(x / CELL_SIZE) + 1;
  const classes: { squareSizes: Uint32Array; boundaryLengths: Uint32Array }[] = [];
  // The size of the largest square of one label whose bottom right pixel is (x, y).
  let [previousRow, row] = [new Uint32Array(width), new Uint32Array(width)];
  for (let y = 0, index = 0; y < height; y++, [previousRow, row] = [row, previousRow]) {
    for (let x = 0; x < width; x++, index++) {
      const label = labels[index];
      if (label === IGNORE) continue;
      const { squareSizes, boundaryLengths } = (classes[label] ??= {
        squareSizes: new Uint32Array(cellCount),
        boundaryLengths: new Uint32Array(cellCount),
      });
      const left = x ? labels[index - 1] : IGNORE;
      const above = y ? labels[index - width] : IGNORE;
      const isInterior = left === label && above === label && labels[index - width - 1] === label;
      const size = isInterior ? 1 + Math.min(row[x - 1], previousRow[x], previousRow[x - 1]) : 1;
      row[x] = size;
      const centerCell = getCell(x - (size >> 1), y - (size >> 1));
      if (size > squareSizes[centerCell]) squareSizes[centerCell] = size;
      if (isInterior) continue;
      for (const neighbor of [left, above]) {
        if (neighbor === label || neighbor === IGNORE) continue;
        boundaryLengths[getCell(x, y)]++;
        classes[neighbor].boundaryLengths[getCell(x, y)]++;
      }
    }
  }
  const neighborOffsets = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * columnCount + dx));
  return classes.flatMap(({ squareSizes, boundaryLengths }, label) =>
    [...boundaryLengths].flatMap((boundaryLength, cell) => {
      if (boundaryLength === 0) return [];
      const squareSize = Math.max(...neighborOffsets.map((offset) => squareSizes[cell + offset]));
      return { label, width: WIDTH_PER_SQUARE_SIZE * squareSize, boundaryLength };
    }),
  );
}

export const sumBoundaryLengths = (samples: WidthSample[]): number =>
  samples.reduce((sum, { boundaryLength }) => sum + boundaryLength, 0);

/** The width that `fraction` of the boundary length of `samples` does not exceed. */
export function computeWidthQuantile(samples: WidthSample[], fraction: number): number {
  let remainingLength = fraction * sumBoundaryLengths(samples);
  return samples
    .toSorted((a, b) => a.width - b.width)
    .find(({ boundaryLength }) => (remainingLength -= boundaryLength) <= 0)!.width;
}
