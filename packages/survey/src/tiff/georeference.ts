import type { Point, Scale } from '@seg/measure';
import type { GeoTIFFImage } from 'geotiff';
import { numbersOf } from './slices.js';

export interface Georeference {
  /** In metres, at the image's middle. */
  scale: Scale;
  /** From a place in pixels to longitude and latitude in WGS 84. */
  locate?(pixel: Point): Point;
}

const [PIXEL_SCALE, TIE_POINT, TRANSFORMATION] = [33550, 33922, 34264];
const PIXEL_IS_POINT = 2;
const [EQUATOR_RADIUS, ECCENTRICITY_SQUARED] = [6_378_137, 0.00669437999014];
/** Surveyors work in a grid's metres. Web Mercator's are far from the ground's, and are not used. */
const GRID_TOLERANCE = 0.005;

/** From pixels to the map: x is a·column + b·row + c, and y is d·column + e·row + f. */
async function affineOf(image: GeoTIFFImage): Promise<number[] | undefined> {
  const [matrix, [across, down], tie] = await Promise.all(
    [TRANSFORMATION, PIXEL_SCALE, TIE_POINT].map((tag) => numbersOf(image, tag)),
  );
  if (matrix.length) return [0, 1, 3, 4, 5, 7].map((at) => matrix[at]);
  if (!across || tie.length !== 6) return undefined;
  return [across, 0, tie[3] - tie[0] * across, 0, -down, tie[4] + tie[1] * down];
}

/** Metres east and north between two near places on the WGS 84 ellipsoid. */
function metresBetween(from: Point, to: Point): Point {
  const radians = Math.PI / 180;
  const bend = 1 - ECCENTRICITY_SQUARED * Math.sin(from[1] * radians) ** 2;
  const eastward = ((to[0] - from[0] + 540) % 360) - 180;
  return [
    (eastward * radians * EQUATOR_RADIUS * Math.cos(from[1] * radians)) / Math.sqrt(bend),
    ((to[1] - from[1]) * radians * EQUATOR_RADIUS * (1 - ECCENTRICITY_SQUARED)) / bend ** 1.5,
  ];
}

/** A step of one pixel to the right and one down, in metres on the ground. */
function groundSteps(locate: (pixel: Point) => Point, [x, y]: Point): Point[] {
  const PIXELS = 16;
  const ends: Point[] = [
    [x + PIXELS, y],
    [x, y + PIXELS],
  ];
  return ends.map(
    (end) => metresBetween(locate([x, y]), locate(end)).map((part) => part / PIXELS) as Point,
  );
}

/** Gives nothing for an image with no geotransform, or one in unknown units. */
export async function georeferenceOf(image: GeoTIFFImage): Promise<Georeference | undefined> {
  const [affine, keys] = [await affineOf(image), image.getGeoKeys()];
  if (!affine || !keys) return undefined;
  const { metres = NaN, toEarth } = (await import('./projection.js')).projectionOf(keys);
  const [a, b, c, d, e, f] = affine;
  const shift = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  const locate =
    toEarth &&
    (([x, y]: Point) =>
      toEarth([a * (x - shift) + b * (y - shift) + c, d * (x - shift) + e * (y - shift) + f]));

  const grid: Point[] = [
    [a * metres, d * metres],
    [b * metres, e * metres],
  ];
  const ground = locate ? groundSteps(locate, [image.getWidth() / 2, image.getHeight() / 2]) : grid;
  if (!ground.flat().every(Number.isFinite)) return undefined;
  const isTrue = grid.every(
    (step, axis) =>
      Math.abs(Math.hypot(...step) / Math.hypot(...ground[axis]) - 1) < GRID_TOLERANCE,
  );
  const [right, down] = isTrue ? grid : ground;
  return { scale: { unit: 'm', right, down }, locate };
}
