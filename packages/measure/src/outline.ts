import { distanceToSegment, simplify, type Point } from './polyline.js';
import type { Region } from './region.js';
import { traceRings } from './rings.js';

/** The pixels' steps along a straight edge stay within this of it. */
const TOLERANCE = 1;

/**
 * A region's outline and then its holes', simplified, each closed. No shortcut passes over a corner
 * of the region's other edges, so the rings neither cross nor swap sides.
 */
export function outlineOf(region: Region): Point[][] {
  const rings = traceRings(region);
  const keyOf = (x: number, y: number) =>
    (y - region.top + 2) * (region.right - region.left + 5) + x - region.left + 2;
  const corners = new Map<number, number>();
  for (const ring of rings)
    for (const [x, y] of ring) corners.set(keyOf(x, y), (corners.get(keyOf(x, y)) ?? 0) + 1);

  function isClear(ring: Point[], from: number, to: number): boolean {
    const [a, b] = [ring[from], ring[to]];
    const steps = Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));
    const isFlat = Math.abs(b[0] - a[0]) === steps;
    let others = -(to - from - 1);
    for (let step = 0; step <= steps; step++) {
      for (let side = -2; side <= 2; side++) {
        const x = Math.round(a[0] + ((b[0] - a[0]) * step) / steps) + (isFlat ? 0 : side);
        const y = Math.round(a[1] + ((b[1] - a[1]) * step) / steps) + (isFlat ? side : 0);
        const count = corners.get(keyOf(x, y));
        const isEnd = (x === a[0] && y === a[1]) || (x === b[0] && y === b[1]);
        if (count && !isEnd && isSwept(ring, from, to, x, y)) others += count;
      }
    }
    return steps > 0 && others === 0;
  }

  return rings.map((open) => {
    const ring = [...open, open[0]];
    const simple = simplify(ring, TOLERANCE, (from, to) => isClear(ring, from, to));
    return simple.length > 4 ? simple : ring;
  });
}

/** Whether a point lies on or between a stretch of a ring and the shortcut past it. */
function isSwept(ring: Point[], from: number, to: number, x: number, y: number): boolean {
  if (distanceToSegment(x, y, ring[from], ring[to]) > TOLERANCE) return false;
  let isInside = false;
  for (let at = from, before = to; at <= to; before = at++) {
    const [a, b] = [ring[before], ring[at]];
    if (distanceToSegment(x, y, a, b) < 1e-9) return true;
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]))
      isInside = !isInside;
  }
  return isInside;
}
