import type { Extent } from '../image.js';
import { checkPoints, type Drawing, type Shape } from './shape.js';

/** Exports overshoot the edge a little; anything past this is in pixels. */
const FARTHEST_SHARE = 2;

/** A line is a class's number and a polygon, in shares of the photo's sides. The number is its name here. */
export function yoloDrawing(text: string, { width, height }: Extent): Drawing {
  const shapes = text.split('\n').flatMap((line, at): Shape[] => {
    if (!line.trim()) return [];
    const what = `Line ${at + 1}`;
    const [id, ...shares] = line.trim().split(/\s+/).map(Number);
    if (!Number.isInteger(id) || id < 0 || shares.some(Number.isNaN))
      throw new Error(
        `${what} is not a class's number and a polygon: ${JSON.stringify(line.slice(0, 40))}.`,
      );
    if (shares.length === 4)
      throw new Error(
        `${what} is a box, which does not say which pixels are meant. Export polygons.`,
      );
    const far = shares.find((share) => Math.abs(share) > FARTHEST_SHARE);
    if (far !== undefined)
      throw new Error(`${what} has the coordinate ${far}; YOLO's are from 0 to 1.`);
    const points = checkPoints(shares, 3, what).map(
      (share, axis) => share * (axis % 2 ? height : width),
    );
    return [{ name: String(id), kind: 'polygon', points, outline: 'unbroken' }];
  });
  return { shapes, skipped: [] };
}
