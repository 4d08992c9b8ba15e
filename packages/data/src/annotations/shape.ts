import * as z from 'zod/mini';
import type { Extent } from '../image.js';
import { LIMITS } from '../limits.js';

/** Coordinates are x, y, x, y … in pixels, where the first pixel covers 0 to 1. */
export type Geometry =
  /**
   * Pixels whose centres are inside. `outline` moves the corners to pixels and adds the edges: one
   * pixel a row, as Pillow does for LabelMe, or unbroken, as OpenCV does for YOLO.
   */
  | { kind: 'polygon'; points: ArrayLike<number>; outline?: 'rows' | 'unbroken' }
  | { kind: 'line'; points: ArrayLike<number> }
  /** Turned clockwise by `angle` radians. */
  | { kind: 'ellipse'; x: number; y: number; radii: [number, number]; angle: number }
  /** Lengths of runs in a box, outside and inside by turns, along its rows or down its columns. */
  | ({
      kind: 'runs';
      left: number;
      top: number;
      runs: ArrayLike<number>;
      byColumn?: boolean;
    } & Extent);

/** LabelMe's name for a shape whose pixels are ignored. */
export const IGNORED_NAME = '__ignore__';

export type Shape = Geometry & { name: string };

/** One photo's labels. Later shapes cover earlier ones. */
export interface Drawing {
  shapes: Shape[];
  /** The size of the photo that they were drawn on, if the file says. */
  extent?: Extent;
  /** What the file holds for this photo that marks no class's area, such as "skeleton". */
  skipped: string[];
}

/** A file that labels many photos. */
export interface Collection {
  classes: { name: string; color?: [number, number, number] }[];
  photos: { path: string; subset?: string; drawing: Drawing }[];
}

const FARTHEST = 1e7;

export function checkPoints(points: ArrayLike<number>, least: number, what: string): Float64Array {
  const count = points.length / 2;
  if (count > LIMITS.points)
    throw new Error(`${what} has ${Math.ceil(count)} points; the limit is ${LIMITS.points}.`);
  if (!Number.isInteger(count)) throw new Error(`${what} has an odd number of coordinates.`);
  if (count < least) throw new Error(`${what} has ${count} points, and needs ${least}.`);
  for (let at = 0; at < points.length; at++) {
    if (typeof points[at] === 'number' && Math.abs(points[at]) < FARTHEST) continue;
    throw new Error(`${what} has a coordinate that is no place in a photo: ${String(points[at])}.`);
  }
  return Float64Array.from(points);
}

export function checkRuns(runs: number[], { width, height }: Extent, what: string): Uint32Array {
  const total = runs.reduce((sum, run) => (Number.isInteger(run) && run >= 0 ? sum + run : NaN), 0);
  if (total <= width * height && width * height <= LIMITS.pixels) return Uint32Array.from(runs);
  throw new Error(`${what} has run lengths that do not fit its ${width}×${height} pixels.`);
}

/** A long list, left for `checkPoints` or `checkRuns` to go through. */
export const numberList = z.custom<number[]>(Array.isArray);

/** Checks a file's contents, and says where the first fault is. */
export function parseWith<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  if (issue.code === 'unrecognized_keys')
    throw new Error(`It has the unknown key "${issue.keys[0]}".`);
  const got = issue.path.reduce(
    (part, key) => (part as Record<PropertyKey, unknown>)?.[key],
    value,
  );
  const said = got === undefined ? 'is missing' : `cannot be ${JSON.stringify(got).slice(0, 60)}`;
  throw new Error(`Its ${issue.path.join('.') || 'content'} ${said}.`);
}
