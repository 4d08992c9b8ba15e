import type { Point } from './polyline.js';
import type { Region } from './region.js';

/**
 * A region's pixels and those that touch them, numbered row by row. A pixel's neighbours are then the
 * cells beside it, and beside its `up` and `down`, however large and empty the region's box is.
 */
export interface Cells {
  on: Uint8Array;
  up: Int32Array;
  down: Int32Array;
  centreOf(cell: number): Point;
}

export function cellsOf(region: Region): Cells {
  const { top, bottom, rows, starts, ends } = region;
  const [firstOfRow, firstCells, lefts, rights, ys]: number[][] = [[], [], [], [], []];
  let count = 0;
  for (let y = top - 1; y <= bottom; y++) {
    const near = [];
    for (let run = rows[Math.max(y - top - 1, 0)]; run < rows[Math.min(y + 2, bottom) - top]; run++)
      near.push(run);
    near.sort((a, b) => starts[a] - starts[b]);
    firstOfRow.push(lefts.length);
    for (let at = 0; at < near.length;) {
      const left = starts[near[at]] - 1;
      let right = left;
      for (; at < near.length && starts[near[at]] - 1 <= right; at++)
        right = Math.max(right, ends[near[at]] + 1);
      firstCells.push(count);
      lefts.push(left);
      rights.push(right);
      ys.push(y);
      count += right - left;
    }
  }

  const [on, up, down] = [new Uint8Array(count), new Int32Array(count), new Int32Array(count)];
  const spans = [0, 0, 0];
  const cellAt = (x: number, y: number, slot: number): number => {
    let span = Math.max(spans[slot], firstOfRow[y - top + 1]);
    while (rights[span] <= x) span++;
    spans[slot] = span;
    return firstCells[span] + x - lefts[span];
  };
  region.forEachRun((y, start, end) => {
    const above = cellAt(start, y - 1, 0);
    const here = cellAt(start, y, 1);
    const below = cellAt(start, y + 1, 2);
    for (let at = 0; at < end - start; at++) {
      on[here + at] = 1;
      up[here + at] = above + at;
      down[here + at] = below + at;
    }
  });

  function centreOf(cell: number): Point {
    let low = 0;
    for (let high = firstCells.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (firstCells[middle] <= cell) low = middle;
      else high = middle;
    }
    return [lefts[low] + cell - firstCells[low] + 0.5, ys[low] + 0.5];
  }
  return { on, up, down, centreOf };
}

/** Which of a pixel's neighbours are on: a bit each, clockwise from north. */
export function neighbourBits({ on, up, down }: Cells, cell: number): number {
  const above = up[cell];
  const below = down[cell];
  return (
    on[above] |
    (on[above + 1] << 1) |
    (on[cell + 1] << 2) |
    (on[below + 1] << 3) |
    (on[below] << 4) |
    (on[below - 1] << 5) |
    (on[cell - 1] << 6) |
    (on[above - 1] << 7)
  );
}

const COLUMN_STEPS = [0, 1, 1, 1, 0, -1, -1, -1];

export function neighbour({ up, down }: Cells, cell: number, bit: number): number {
  return (
    (bit === 2 || bit === 6 ? cell : bit > 2 && bit < 6 ? down[cell] : up[cell]) + COLUMN_STEPS[bit]
  );
}
