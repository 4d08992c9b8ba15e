import { rules, validateArgument } from '@seg/core';
import { POINTS_RULE } from './option-rules.js';

const TOLERANCE_RULE = rules.number({ min: 0 });

/** x and y in pixels, where the first pixel covers 0 to 1. */
export type Point = [number, number];

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export function lengthOf(points: Point[]): number {
  let length = 0;
  for (let at = 1; at < points.length; at++) length += distance(points[at - 1], points[at]);
  return length;
}

export function distanceToSegment(x: number, y: number, from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = Math.min(
    Math.max(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1), 0),
    1,
  );
  return Math.sqrt((x - from[0] - share * dx) ** 2 + (y - from[1] - share * dy) ** 2);
}

/** Douglas and Peucker's method. `allows` may forbid going straight from one point to another. */
export function simplify(
  points: Point[],
  tolerance: number,
  allows?: (from: number, to: number) => boolean,
): Point[] {
  validateArgument('simplify', 'points', points, POINTS_RULE);
  validateArgument('simplify', 'tolerance', tolerance, TOLERANCE_RULE);
  const kept = [points[0]];
  const ahead = points.length > 1 ? [points.length - 1] : [];
  for (let from = 0; ahead.length;) {
    const to = ahead.at(-1)!;
    let [farthest, most] = [-1, -1];
    for (let at = from + 1; at < to; at++) {
      const away = distanceToSegment(points[at][0], points[at][1], points[from], points[to]);
      if (away > most) [farthest, most] = [at, away];
    }
    if (farthest > 0 && (most > tolerance || (allows && !allows(from, to)))) ahead.push(farthest);
    else kept.push(points[(from = ahead.pop()!)]);
  }
  return kept;
}
