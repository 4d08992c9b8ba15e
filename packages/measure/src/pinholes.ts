import { Region } from './region.js';

const MOST_PIXELS = 12;

function isPinhole(region: Region, x: number, y: number): boolean {
  const found = [[x, y]];
  for (const [fromX, fromY] of found) {
    for (let side = 0; side < 4; side++) {
      const nextX = fromX + (side < 2 ? 2 * side - 1 : 0);
      const nextY = fromY + (side < 2 ? 0 : 2 * side - 5);
      if (region.has(nextX, nextY) || found.some((seen) => seen[0] === nextX && seen[1] === nextY))
        continue;
      if (found.push([nextX, nextY]) > MOST_PIXELS) return false;
    }
  }
  return true;
}

/** A grain of grit in a crack would split its centreline in two, each of half the width. */
export function withoutPinholes(region: Region): Region {
  const [rows, starts, ends]: number[][] = [[], [], []];
  region.forEachRun((y, start, end) => {
    const isFirst = rows.length === y - region.top;
    if (isFirst) rows.push(starts.length);
    if (!isFirst && start - ends.at(-1)! <= MOST_PIXELS && isPinhole(region, start - 1, y))
      ends.pop();
    else starts.push(start);
    ends.push(end);
  });
  return starts.length === region.starts.length
    ? region
    : new Region(region.mask, region.label, region.top, [...rows, starts.length], starts, ends);
}
