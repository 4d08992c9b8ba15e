import type { Point } from './polyline.js';
import type { Region } from './region.js';

/** From a pixel's centre to the nearest edge of the region. */
export function radiusAt(region: Region, [centreX, centreY]: Point): number {
  const [x, y] = [Math.floor(centreX), Math.floor(centreY)];
  let nearest = Infinity;
  for (let step = 0; step < 2 * nearest; step++) {
    const down = step % 2 ? (step + 1) / 2 : -step / 2;
    const run = region.runAt(x, y + down);
    const across = run < 0 ? 0 : Math.min(x - region.starts[run] + 1, region.ends[run] - x);
    nearest = Math.min(nearest, Math.sqrt(across * across + down * down));
  }
  return nearest - 0.5;
}

/** How far a ray, with a direction of length 1, runs before it leaves the region's pixels. */
export function rayLength(region: Region, x: number, y: number, dx: number, dy: number): number {
  let row = Math.floor(y);
  for (let length = 0; ; row += Math.sign(dy)) {
    const run = region.runAt(Math.floor(x + length * dx), row);
    if (run < 0) return length;
    const toSide = dx ? ((dx > 0 ? region.ends[run] : region.starts[run]) - x) / dx : Infinity;
    length = dy ? (row + (dy > 0 ? 1 : 0) - y) / dy : Infinity;
    if (toSide <= length) return toSide;
  }
}

/** How far to the left of a point, going in a direction, the middle is. */
export const offCentre = (region: Region, x: number, y: number, dx: number, dy: number): number =>
  (rayLength(region, x, y, dy, -dx) - rayLength(region, x, y, -dy, dx)) / 2;

/** The width across a direction. One side counts little more than the other, or a bump or a branch would. */
export function widthAt(region: Region, x: number, y: number, dx: number, dy: number): number {
  // A smooth line may pass just beside a jagged crack of one pixel.
  for (const aside of [0, 0.5, -0.5, 1, -1]) {
    const left = rayLength(region, x + aside * dy, y - aside * dx, dy, -dx);
    const right = rayLength(region, x + aside * dy, y - aside * dx, -dy, dx);
    if (left + right > 0) return Math.min(left + right, 2 * Math.min(left, right) + 2.5);
  }
  return 0;
}
