import { loopsIn, skeletonOf } from './graph.js';
import { withoutPinholes } from './pinholes.js';
import { lengthOf, type Point } from './polyline.js';
import type { Region } from './region.js';
import { groundLength, onGround, pixelArea, type Scale } from './scale.js';
import { severityOf, type Severity } from './severity.js';
import { strokeOf, strokeOfPatch, type Stroke } from './stroke.js';

export interface CrackOptions {
  /** In degrees, as `angle` is. Without it, no crack is called longitudinal or transverse. */
  roadDirection?: number;
  severity?: Severity;
}

/** One connected crack, with all its branches. */
export interface Crack {
  /** Along the centreline. */
  length: number;
  meanWidth: number;
  p95Width: number;
  maxWidth: number;
  area: number;
  /** Its main direction, in halves of a degree from 0 to 180, anticlockwise from the picture's right, or from east on a map. */
  angle: number;
  kind?: 'longitudinal' | 'transverse' | 'network';
  /** Whether its mean width is under 3 pixels, and so is little more than a guess. */
  unresolved: boolean;
  /** `unresolved` if it is, and could be of more than one level. */
  severity?: string;
  /** A line for each branch, in pixels. */
  centreline: Point[][];
}

const RESOLVED_PIXELS = 3;
const MOST_PIXELS = 20_000_000;
/** Shorter pieces follow a crack's jags, not its course. */
const COURSE_PIXELS = 24;

function strokesOf(region: Region): { strokes: Stroke[]; loops: number } {
  if (region.pixels > MOST_PIXELS) {
    throw new RangeError(
      `One patch has ${region.pixels} pixels; the limit for a crack is ${MOST_PIXELS / 1e6} million.`,
    );
  }
  const solid = withoutPinholes(region);
  const branches = skeletonOf(solid);
  const length = branches.reduce((sum, { points }) => sum + lengthOf(points), 0);
  // It is then shorter than it is wide.
  if (length * length < Math.max(solid.pixels, 4))
    return { strokes: [strokeOfPatch(solid)], loops: 0 };
  const strokes = branches.map((branch) => strokeOf(solid, branch));
  if (!strokes.some(({ widths }) => widths.some(({ width }) => width)))
    strokes[0].widths = [{ width: solid.pixels / length, dx: 1, dy: 0 }];
  return { strokes, loops: loopsIn(branches) };
}

/** The mean direction, by length, and how much the pieces agree on it, from 0 to 1. */
function courseOf(lines: Point[][], scale: Scale): { angle: number; agreement: number } {
  let [cos, sin, total] = [0, 0, 0];
  for (const line of lines) {
    for (let from = 0, to = 1; to < line.length; to++) {
      const step: Point = [line[to][0] - line[from][0], line[to][1] - line[from][1]];
      if (Math.hypot(...step) < COURSE_PIXELS && to < line.length - 1) continue;
      const [east, north] = onGround(scale, step);
      const length = Math.hypot(east, north) || 1;
      // Doubling the angle makes opposite directions one.
      cos += (east * east - north * north) / length;
      sin += (2 * east * north) / length;
      total += length;
      from = to;
    }
  }
  const degrees = Math.round((180 * Math.atan2(sin, cos)) / Math.PI) / 2;
  return { angle: (degrees + 180) % 180, agreement: Math.hypot(cos, sin) / total };
}

function gradeOf(
  meanWidth: number,
  pixelsWide: number,
  { unit }: Scale,
  severity: Severity,
): string {
  const width = meanWidth * (unit === 'm' ? 1000 : 1);
  const level = severityOf(width, severity);
  const ifResolved = severityOf((width * RESOLVED_PIXELS) / pixelsWide, severity);
  return pixelsWide >= RESOLVED_PIXELS || ifResolved === severity.levels[0].name
    ? level
    : 'unresolved';
}

export function measureCrack(
  region: Region,
  scale: Scale,
  { roadDirection, severity }: CrackOptions,
): Crack {
  const { strokes, loops } = strokesOf(region);
  const centreline = strokes.map(({ line }) => line);
  const samples = strokes.flatMap(({ widths }) => widths);
  // A strip keeps its share of the area, however the pixels are stretched.
  const widths = Float64Array.from(
    samples,
    ({ width, dx, dy }) => (width * pixelArea(scale)) / Math.hypot(...onGround(scale, [dx, dy])),
  ).sort();
  const meanWidth = widths.reduce((a, b) => a + b) / widths.length;
  const pixelsWide = samples.reduce((sum, { width }) => sum + width, 1e-6) / samples.length;

  const { angle, agreement } = courseOf(centreline, scale);
  const isNetwork = (loops >= 2 && agreement < 2 / 3) || (strokes.length > 2 && agreement < 1 / 3);
  const offRoad =
    roadDirection === undefined
      ? undefined
      : Math.abs(Math.sin(((angle - roadDirection) * Math.PI) / 180));
  return {
    length: centreline.reduce((sum, line) => sum + groundLength(scale, line), 0),
    meanWidth,
    p95Width: widths[Math.ceil(0.95 * widths.length) - 1],
    maxWidth: widths.at(-1)!,
    area: region.pixels * pixelArea(scale),
    angle,
    kind: isNetwork
      ? 'network'
      : offRoad === undefined
        ? undefined
        : offRoad <= Math.SQRT1_2
          ? 'longitudinal'
          : 'transverse',
    unresolved: pixelsWide < RESOLVED_PIXELS,
    severity: severity && gradeOf(meanWidth, pixelsWide, scale, severity),
    centreline,
  };
}
