import { findRegions, runsOf, simplify, traceRings, type Point } from '@seg/measure';
import type { ClassInfo } from '../classes.js';
import type { Mask } from '../image.js';

/** Few enough points for a person to move, at the cost of some pixels along the edges. */
const TOLERANCE = 0.75;

/**
 * LabelMe fills the pixels that a polygon runs through, so a ring along the pixels' edges moves onto
 * the pixels at its right (1) or its left (−1).
 */
function ontoPixels(ring: Point[], side: number): Point[] {
  return ring.flatMap(([x, y], at): Point[] => {
    const [nextX, nextY] = ring[(at + 1) % ring.length];
    const [dx, dy] = [Math.sign(nextX - x), Math.sign(nextY - y)];
    const [shiftX, shiftY] = [(-side * dy - 1) / 2, (side * dx - 1) / 2];
    return [
      [x + shiftX + dx / 2, y + shiftY + dy / 2],
      [nextX + shiftX - dx / 2, nextY + shiftY - dy / 2],
    ];
  });
}

function polygon(label: string, pixels: Point[]) {
  const points = simplify([...pixels, pixels[0]], TOLERANCE).slice(0, -1);
  // LabelMe takes no polygon of fewer than three points.
  while (points.length < 3) points.push(points[0]);
  return {
    label,
    points,
    group_id: null,
    description: '',
    shape_type: 'polygon',
    flags: {},
    mask: null,
  };
}

/** A mask as a file that LabelMe opens. A hole is a later polygon of `_background_`. */
export function toLabelMe(mask: Mask, classes: ClassInfo[], imagePath: string) {
  // Two classes that were joined at corners could cross, and then neither could be drawn first.
  const outlines = [...findRegions(runsOf(mask), { diagonals: classes.length === 2 })].flatMap(
    (region) =>
      traceRings(region).map((ring, at) => ({
        isHole: at > 0,
        name: at > 0 ? '_background_' : (classes[region.label]?.name ?? '__ignore__'),
        ring,
        first: ring.reduce((least, [x, y]) => Math.min(least, y * (mask.width + 1) + x), Infinity),
      })),
  );
  // What encloses something starts before it.
  outlines.sort((a, b) => a.first - b.first || Number(b.isHole) - Number(a.isHole));
  return {
    version: '5.5.0',
    flags: {},
    shapes: outlines.map(({ name, ring, isHole }) =>
      polygon(name, ontoPixels(ring, isHole ? -1 : 1)),
    ),
    imagePath,
    imageData: null,
    imageHeight: mask.height,
    imageWidth: mask.width,
  };
}
