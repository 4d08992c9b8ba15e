import { endOnward } from './end.js';
import type { Branch } from './graph.js';
import { distance, simplify, type Point } from './polyline.js';
import { offCentre, radiusAt, widthAt } from './probe.js';
import type { Region } from './region.js';

/** A branch's centreline, with its width in pixels at even steps, each across a direction. */
export interface Stroke {
  line: Point[];
  widths: { width: number; dx: number; dy: number }[];
}

/** It falls in step with the pixels at no slant. */
const STEP = 0.77;
const TOLERANCE = 0.3;
const WIDTH_WINDOW = 3;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Takes the pixels' steps out of a line, which would add up to 8% to its length. Its ends stay. */
function smooth(points: Point[]): Point[] {
  return points.map((_, at) => {
    const reach = Math.min(2, at, points.length - 1 - at);
    let [x, y] = [0, 0];
    for (let other = at - reach; other <= at + reach; other++) {
      x += points[other][0];
      y += points[other][1];
    }
    return [x / (2 * reach + 1), y / (2 * reach + 1)];
  });
}

function heading(points: Point[], from: number, to: number): Point {
  const [a, b] = [from, to].map((at) => points[Math.min(Math.max(at, 0), points.length - 1)]);
  const length = distance(a, b);
  return length ? [(b[0] - a[0]) / length, (b[1] - a[1]) / length] : [1, 0];
}

/** Thinning leaves a line up to a pixel off the middle. Junctions and tips stay. */
const centred = (region: Region, pixels: Point[]): Point[] =>
  pixels.map(([x, y], at) => {
    const [dx, dy] = heading(pixels, at - 3, at + 3);
    const off = at === 0 || at === pixels.length - 1 ? 0 : offCentre(region, x, y, dx, dy);
    // Any more is a bump or a branch.
    return Math.abs(off) > 1 ? [x, y] : [x + off * dy, y - off * dx];
  });

function widthsAlong(
  region: Region,
  points: Point[],
  first: number,
  last: number,
): Stroke['widths'] {
  const found: Stroke['widths'] = [];
  for (let at = first, along = STEP / 2; at < last; at++) {
    const [[x, y], length] = [points[at], distance(points[at], points[at + 1])];
    const [dx, dy] = heading(points, at - 3, at + 4);
    for (; along < length; along += STEP) {
      const share = along / length;
      const width = widthAt(
        region,
        x + share * (points[at + 1][0] - x),
        y + share * (points[at + 1][1] - y),
        dx,
        dy,
      );
      found.push({ width, dx, dy });
    }
    along -= length;
  }
  // One ray is up to a pixel off, which would inflate the largest width.
  const raw = found.map(({ width }) => width);
  found.forEach(
    (sample, at) =>
      (sample.width = mean(raw.slice(Math.max(at - WIDTH_WINDOW, 0), at + WIDTH_WINDOW + 1))),
  );
  return found;
}

/** Thinning stops short of an end and bends near it, so the last stretch is drawn straight on. */
function tipOf(
  region: Region,
  points: Point[],
  widths: Stroke['widths'],
  radius: number,
  last: Point,
): Point {
  const width = mean(widths.slice(0, 16).map((sample) => sample.width)) || 2 * radius;
  const [dx, dy] = heading(points, Math.ceil(width) + 5, 0);
  // A line of single pixels is its own skeleton.
  if (width < 1.4) return [last[0] + dx / 2, last[1] + dy / 2];
  return endOnward(region, points[0], [dx, dy], width, distance(points[0], last));
}

/** How many pixels at a free end may be bent towards a corner: until the crack stops widening. */
function bentPixels(region: Region, pixels: Point[]): number {
  let [count, radius] = [0, 0];
  for (; count < Math.min(1.5 * radius + 3, (pixels.length - 2) >> 2); count++)
    radius = Math.max(radius, radiusAt(region, pixels[count]));
  return count;
}

export function strokeOf(region: Region, { from, to, points: pixels }: Branch): Stroke {
  const trimFrom = from.branches.length === 1 ? bentPixels(region, pixels) : 0;
  const trimTo = to.branches.length === 1 ? bentPixels(region, pixels.toReversed()) : 0;
  const points = smooth(smooth(centred(region, pixels))).slice(trimFrom, pixels.length - trimTo);
  // A junction is wider than any crack that meets there.
  const [skipFrom, skipTo] = [from, to].map((knot) =>
    knot.branches.length > 2 ? Math.ceil(knot.radius) + 1 : 0,
  );
  const widths = widthsAlong(region, points, skipFrom, points.length - 1 - skipTo);
  const start =
    from.branches.length === 1 ? [tipOf(region, points, widths, from.radius, pixels[0])] : [];
  const end =
    to.branches.length === 1
      ? [tipOf(region, points.toReversed(), widths.toReversed(), to.radius, pixels.at(-1)!)]
      : [];
  return { line: simplify([...start, ...points, ...end], TOLERANCE), widths };
}

/** For a patch too stubby to have a skeleton: the rectangle with its area and its spread. */
export function strokeOfPatch(region: Region): Stroke {
  let [x, y, xx, xy, yy] = [0, 0, 0, 0, 0];
  region.forEachRun((row, start, end) => {
    const [count, u, v] = [end - start, (start + end) / 2 - region.left, row + 0.5 - region.top];
    x += count * u;
    y += count * v;
    xx += count * (u * u + (count * count) / 12);
    xy += count * u * v;
    yy += count * (v * v + 1 / 12);
  });
  const { pixels } = region;
  [x, y] = [x / pixels, y / pixels];
  [xx, xy, yy] = [xx / pixels - x * x, xy / pixels - x * y, yy / pixels - y * y];
  const length = Math.sqrt(6 * (xx + yy + Math.hypot(xx - yy, 2 * xy)));
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  return {
    line: [-0.5, 0.5].map((side) => [
      region.left + x + side * length * dx,
      region.top + y + side * length * dy,
    ]),
    widths: [{ width: pixels / length, dx, dy }],
  };
}
