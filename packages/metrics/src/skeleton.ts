import { createRule, rules, validateArgument } from '@seg/core';
import { NUMBERS } from './validate.js';

/** Whether a pixel may go in each of the two passes, by its neighbours anticlockwise from east. */
const REMOVABLE = [0, 4].map((turn) =>
  Uint8Array.from({ length: 256 }, (_, code) => {
    const at = (place: number) => (code >> (place % 8)) & 1;
    const count = (term: (side: number) => number) => term(0) + term(2) + term(4) + term(6);
    const crossings = count((side) => (1 - at(side)) & (at(side + 1) | at(side + 2)));
    const fewest = Math.min(
      ...[0, 1].map((from) => count((side) => at(side + from) | at(side + from + 1))),
    );
    const held = (at(turn + 1) | at(turn + 2) | (1 - at(turn + 7))) & at(turn);
    return Number(crossings === 1 && (fewest === 2 || fewest === 3) && !held);
  }),
);

const codeAt = (grid: Uint8Array, at: number, wide: number): number =>
  grid[at + 1] |
  (grid[at + 1 - wide] << 1) |
  (grid[at - wide] << 2) |
  (grid[at - wide - 1] << 3) |
  (grid[at - 1] << 4) |
  (grid[at + wide - 1] << 5) |
  (grid[at + wide] << 6) |
  (grid[at + wide + 1] << 7);

/** Thins shapes, given as 1 or 0 for each pixel, to lines one pixel wide, keeping what is connected. Guo and Hall, 1989. */
export function skeleton(marked: Uint8Array, width: number): Uint8Array {
  validateArgument('skeleton', 'marked', marked, NUMBERS);
  const divisor = createRule(
    `an integer ≥ 1 that divides marked.length (${marked.length})`,
    (value) => rules.integer({ min: 1 }).test(value) && marked.length % width === 0,
  );
  validateArgument('skeleton', 'width', width, divisor);
  const [wide, height] = [width + 2, marked.length / width];
  const grid = new Uint8Array(wide * (height + 2));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) grid[(y + 1) * wide + x + 1] = marked[y * width + x] ? 1 : 0;
  const around = Int32Array.of(1, 1 - wide, -wide, -wide - 1, -1, wide - 1, wide, wide + 1);

  // A pixel is looked at again only in the two passes after a neighbour has gone.
  const looksLeft = new Uint8Array(grid.length);
  let waiting: number[] = [];
  function wake(at: number): void {
    if (!looksLeft[at]) waiting.push(at);
    looksLeft[at] = 2;
  }
  for (let at = 0; at < grid.length; at++) if (grid[at] && codeAt(grid, at, wide) !== 255) wake(at);
  for (let pass = 0; waiting.length > 0; pass++) {
    const [seen, going, removable] = [waiting, [] as number[], REMOVABLE[pass % 2]];
    waiting = [];
    for (const at of seen) {
      if (removable[codeAt(grid, at, wide)]) going.push(at);
      else if (--looksLeft[at]) waiting.push(at);
    }
    for (const at of going) grid[at] = 0;
    for (const at of going)
      for (let side = 0; side < 8; side++) if (grid[at + around[side]]) wake(at + around[side]);
  }

  const lines = new Uint8Array(marked.length);
  for (let y = 0; y < height; y++)
    lines.set(grid.subarray((y + 1) * wide + 1, (y + 2) * wide - 1), y * width);
  return lines;
}
