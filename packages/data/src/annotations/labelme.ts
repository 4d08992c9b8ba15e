import * as z from 'zod/mini';
import type { RawMask } from '../masks/values.js';
import { checkPoints, numberList, parseWith, type Drawing, type Geometry } from './shape.js';

const shapeSchema = z.object({
  label: z.union([z.string(), z.number()]),
  points: numberList,
  shape_type: z.nullish(z.string()),
  mask: z.nullish(z.string()),
});

const fileSchema = z.object({
  shapes: z.array(shapeSchema),
  imagePath: z.nullish(z.string()),
  /** The photo, in base64. */
  imageData: z.nullish(z.string()),
  imageWidth: z.nullish(z.number()),
  imageHeight: z.nullish(z.number()),
});

export type LabelMeFile = z.infer<typeof fileSchema>;

export const parseLabelMe = (json: unknown): LabelMeFile => parseWith(fileSchema, json);

/** Gives the pixels of a PNG in base64. */
type PngReader = (base64: string) => Promise<RawMask>;

const POINT_RADIUS = 5;

/** Pillow's disc takes in every pixel of its box's edge. */
const disc = (x: number, y: number, radius: number): Geometry => {
  const [left, top, right, bottom] = [x - radius, y - radius, x + radius, y + radius].map(
    Math.floor,
  );
  const radii: [number, number] = [(right - left + 1) / 2, (bottom - top + 1) / 2];
  return { kind: 'ellipse', x: left + radii[0], y: top + radii[1], radii, angle: 0 };
};

function runsOf({ values }: RawMask): number[] {
  const runs = [0];
  for (const value of values) {
    if (Number(value > 0) === runs.length % 2) runs.push(0);
    runs[runs.length - 1]++;
  }
  return runs;
}

async function geometryOf(
  shape: z.infer<typeof shapeSchema>,
  what: string,
  readPng: PngReader,
): Promise<Geometry[]> {
  const type = shape.shape_type ?? 'polygon';
  const points = checkPoints(shape.points.flat(), /^point|^mask/.test(type) ? 1 : 2, what);
  const [x, y, otherX, otherY] = points;
  const isBox = type === 'rectangle' && points.length === 4;
  if (isBox)
    return [
      { kind: 'polygon', points: [x, y, otherX, y, otherX, otherY, x, otherY], outline: 'rows' },
    ];
  if (/^(polygon|rectangle|oriented_rectangle|rotation)$/.test(type))
    return [{ kind: 'polygon', points, outline: 'rows' }];
  if (type === 'line' || type === 'linestrip') return [{ kind: 'line', points }];
  if (type === 'circle') return [disc(x, y, Math.hypot(otherX - x, otherY - y))];
  if (type === 'point' || type === 'points')
    return shape.points.map((_, at) => disc(points[2 * at], points[2 * at + 1], POINT_RADIUS));
  if (type !== 'mask' || !shape.mask)
    throw new Error(`${what} is of the unknown type "${type}", or lacks its mask.`);
  const mask = await readPng(shape.mask);
  const { width, height } = mask;
  return [
    { kind: 'runs', left: Math.trunc(x), top: Math.trunc(y), width, height, runs: runsOf(mask) },
  ];
}

export async function labelMeDrawing(file: LabelMeFile, readPng: PngReader): Promise<Drawing> {
  const { imageWidth: width, imageHeight: height } = file;
  const drawing: Drawing = {
    shapes: [],
    skipped: [],
    ...(width && height && { extent: { width, height } }),
  };
  for (const [at, shape] of file.shapes.entries()) {
    const name = String(shape.label).trim();
    if (!name) throw new Error(`Shape ${at + 1} has no label.`);
    for (const geometry of await geometryOf(shape, `Shape ${at + 1} (${name})`, readPng))
      drawing.shapes.push({ ...geometry, name });
  }
  return drawing;
}
