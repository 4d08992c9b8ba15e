import type { Point } from './polyline.js';
import type { Region } from './region.js';

/**
 * The corners of a region's outline and then of each hole's, along the pixels' edges, with the
 * region on the right as the picture is seen. A ring does not repeat its first point.
 */
export function traceRings(region: Region): Point[][] {
  const isTraced = new Uint8Array(region.starts.length);
  const rings: Point[][] = [];
  region.forEachRun((row, start, _, run) => {
    if (isTraced[run]) return;
    const ring: Point[] = [];
    // Every ring goes up the left end of some run.
    let [x, y, dx, dy] = [start, row, 0, -1];
    do {
      if (dy < 0) isTraced[region.runAt(x, y)] = 1;
      const hasLeft = region.has(x + ((dx + dy - 1) >> 1), y + ((dy - dx - 1) >> 1));
      const hasRight = region.has(x + ((dx - dy - 1) >> 1), y + ((dy + dx - 1) >> 1));
      const turn = hasLeft ? -1 : hasRight ? 0 : 1;
      if (turn) {
        ring.push([x, y]);
        [dx, dy] = [-turn * dy, turn * dx];
      }
      x += dx;
      y += dy;
    } while (x !== start || y !== row || dy >= 0);
    rings.push(ring);
  });
  return rings;
}
