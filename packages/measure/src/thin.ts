import { neighbour, neighbourBits, type Cells } from './cells.js';

/** Guo and Hall's rule (1989), for each of its two passes and each pattern of neighbours. */
const REMOVABLE = [0, 1].map((pass) =>
  new Uint8Array(256).map((_, bits) => {
    const has = (bit: number) => (bits >> (bit & 7)) & 1;
    const count = (term: (side: number) => number) =>
      [0, 2, 4, 6].reduce((sum, side) => sum + term(side), 0);
    const crossings = count((side) => (1 - has(side)) & (has(side + 1) | has(side + 2)));
    const thickness = Math.min(
      count((side) => has(side + 7) | has(side)),
      count((side) => has(side) | has(side + 1)),
    );
    const turn = 4 * pass;
    const isShielded = (has(turn) | has(turn + 1) | (1 - has(turn + 3))) & has(turn + 2);
    return Number(crossings === 1 && thickness >= 2 && thickness <= 3 && !isShielded);
  }),
);

/** Peels a region down to lines one pixel wide, in place, looking only at its edge. Gives their cells. */
export function thin(cells: Cells): number[] {
  const { on } = cells;
  // How many more passes each pixel in the queue is to be looked at.
  const due = new Uint8Array(on.length);
  let queue: number[] = [];
  for (let cell = 0; cell < on.length; cell++) {
    if (!on[cell] || neighbourBits(cells, cell) === 255) continue;
    due[cell] = 2;
    queue.push(cell);
  }
  for (let pass = 0; queue.length; pass ^= 1) {
    const [removed, next]: number[][] = [[], []];
    for (const cell of queue) {
      if (REMOVABLE[pass][neighbourBits(cells, cell)]) removed.push(cell);
      else if (--due[cell]) next.push(cell);
    }
    for (const cell of removed) on[cell] = 0;
    for (const cell of removed) {
      for (let bit = 0; bit < 8; bit++) {
        const other = neighbour(cells, cell, bit);
        if (!on[other]) continue;
        if (!due[other]) next.push(other);
        due[other] = 2;
      }
    }
    queue = next;
  }
  const skeleton = [];
  for (let cell = on.indexOf(1); cell >= 0; cell = on.indexOf(1, cell + 1)) skeleton.push(cell);
  return skeleton;
}
