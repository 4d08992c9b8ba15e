import type { Point } from './polyline.js';
import { offCentre, rayLength } from './probe.js';
import type { Region } from './region.js';

/** Counted from a point, in a direction and to its left. */
interface Pixel {
  ahead: number;
  aside: number;
  isInside: boolean;
}

/** In radians. A curved stroke has turned on since its direction was taken. */
const TURNS = [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3];
/** Pixels this near a stroke's edge say nothing of its end. */
const DOUBT = 0.2;

const moved = ([x, y]: Point, [dx, dy]: Point, ahead: number, aside: number): Point => [
  x + ahead * dx + aside * dy,
  y + ahead * dy - aside * dx,
];

/** The steps, in pixels, at which an end's place is tried. */
const STEP = 0.125;

/** Where a square or round end, turned by some angle, is best placed, how many pixels it then gets wrong, and over how many steps. */
function fit(
  pixels: Pixel[],
  radius: number,
  turn: number,
  isRound: boolean,
): { place: number; wrong: number; leeway: number } {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const nearest = -2 * radius - 3;
  // How the count of wrong pixels changes as the end moves past each step.
  const changes = new Int32Array(Math.ceil((6 * radius + 10) / STEP));
  let wrong = 0;
  for (const { ahead, aside, isInside } of pixels) {
    const across = Math.abs(aside * cos - ahead * sin);
    if (isInside && Math.abs(across - radius) > DOUBT) wrong++;
    if (across >= radius - DOUBT) continue;
    const from =
      ahead * cos + aside * sin - (isRound ? Math.sqrt(radius * radius - across * across) : 0);
    changes[Math.floor((from - nearest) / STEP)] += isInside ? -1 : 1;
  }
  let [fewest, first, last] = [wrong, -1, -1];
  for (let step = 0; step < changes.length; step++) {
    wrong += changes[step];
    if (wrong < fewest) first = step;
    if (wrong <= fewest) {
      fewest = wrong;
      last = step;
    }
  }
  const isOpen = last === changes.length - 1;
  return {
    place: first < 0 ? 0 : nearest + STEP * (1 + (isOpen ? first : (first + last) / 2)),
    wrong: fewest,
    leeway: isOpen ? 1 : last - first + 1,
  };
}

function pixelsAhead(
  region: Region,
  [x, y]: Point,
  [dx, dy]: Point,
  length: number,
  reach: number,
): Pixel[] {
  const pixels: Pixel[] = [];
  const [middleX, middleY] = moved([x, y], [dx, dy], length / 2, 0).map(Math.floor);
  const half = Math.ceil(Math.hypot(length / 2, reach)) + 2;
  for (let row = middleY - half; row <= middleY + half; row++) {
    for (let column = middleX - half; column <= middleX + half; column++) {
      const ahead = (column + 0.5 - x) * dx + (row + 0.5 - y) * dy;
      const aside = (column + 0.5 - x) * dy - (row + 0.5 - y) * dx;
      if (ahead > -2 && ahead < length && Math.abs(aside) < reach)
        pixels.push({ ahead, aside, isInside: region.has(column, row) });
    }
  }
  return pixels;
}

/**
 * Where a stroke ends, going on from a point for about `known` pixels: at a square end or the
 * picture's border, or at the centre of a round end. It is the mean of all that fit the pixels best.
 */
export function endOnward(
  region: Region,
  from: Point,
  direction: Point,
  width: number,
  known: number,
): Point {
  const radius = width / 2;
  // The middle is found again just before any rounding.
  const start = Math.max(
    Math.max(rayLength(region, ...from, ...direction), known) - radius - 2.5,
    0,
  );
  const offsets = [-1.2, -0.4, 0.4, 1.2].map((along) =>
    offCentre(region, ...moved(from, direction, start + along, 0), ...direction),
  );
  const middle = Math.min(
    Math.max(offsets.reduce((a, b) => a + b) / offsets.length, -radius),
    radius,
  );
  const pivot = moved(from, direction, start, middle);

  const pixels = pixelsAhead(region, pivot, direction, 1.5 * width + 5, 1.5 * radius + 2);
  const fits = TURNS.map((turn) =>
    [false, true].map((isRound) => {
      const { place, ...quality } = fit(pixels, radius, turn, isRound);
      return {
        end: moved(pivot, direction, place * Math.cos(turn), place * Math.sin(turn)),
        ...quality,
      };
    }),
  );
  const [x, y] = fits[0][0].end;
  if (Math.min(x, y, region.mask.width - x, region.mask.height - y) < 0.5 + radius / 2)
    return [x, y];

  const fewest = Math.min(...fits.flat().map(({ wrong }) => wrong));
  const best = fits.flat().filter(({ wrong }) => wrong === fewest);
  const total = best.reduce((sum, { leeway }) => sum + leeway, 0);
  return [0, 1].map(
    (axis) => best.reduce((sum, { end, leeway }) => sum + end[axis] * leeway, 0) / total,
  ) as Point;
}
