import type { Point } from '@seg/measure';
import type { Findings } from '../findings.js';
import { trimmed, type Row } from './tables.js';

/** Twice the area, positive if anticlockwise. It is taken from the first point, or the degrees would cancel. */
function turningOf(ring: Point[]): number {
  const [x0, y0] = ring[0];
  return ring.reduce(
    (sum, [x, y], at) =>
      at ? sum + (ring[at - 1][0] - x0) * (y - y0) - (x - x0) * (ring[at - 1][1] - y0) : 0,
    0,
  );
}

/** RFC 7946 has an outline anticlockwise and its holes clockwise. */
const wound = (rings: Point[][]): Point[][] =>
  rings.map((ring, at) => (turningOf(ring) > 0 === (at === 0) ? ring : ring.toReversed()));

const feature = (row: Row, type: string, coordinates: unknown): string =>
  JSON.stringify({ type: 'Feature', properties: trimmed(row), geometry: { type, coordinates } });

/** The features of a georeferenced image, each as JSON, with their rows of the tables as properties. */
export function* featuresOf(
  { cracks, regions }: Findings,
  crackRows: Row[],
  regionRows: Row[],
): Generator<string> {
  for (const [at, { coordinates }] of cracks.entries())
    if (coordinates) yield feature(crackRows[at], 'MultiLineString', coordinates);
  for (const [at, { coordinates }] of regions.entries())
    if (coordinates) yield feature(regionRows[at], 'Polygon', wound(coordinates));
}
