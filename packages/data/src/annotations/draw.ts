import type { Extent } from '../image.js';
import type { RawMask } from '../masks/values.js';
import { BACKGROUND } from '../match-classes.js';
import type { Geometry, Shape } from './shape.js';

/** LabelMe's own width for lines. */
export const LINE_WIDTH = 10;

type Canvas = Extent & { values: RawMask['values'] };
type Of<Kind> = Extract<Geometry, { kind: Kind }>;

/** The first pixel whose centre is at or past a position. */
const firstFrom = (position: number, side: number): number =>
  Math.min(Math.max(Math.ceil(position - 0.5), 0), side);

function fillRow(
  { values, width }: Canvas,
  y: number,
  from: number,
  to: number,
  ink: number,
): void {
  values.fill(ink, y * width + firstFrom(from, width), y * width + firstFrom(to, width));
}

/** Fills the pixels whose centres are inside, by the even-odd rule. */
function fillPolygon(canvas: Canvas, points: ArrayLike<number>, ink: number): void {
  // A row keeps only the columns where it goes in or out, so repeated crossings take no memory.
  const turns = new Map<number, Set<number>>();
  for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
    const [x, y] = [points[at], points[at + 1]];
    const slope = (points[before] - x) / (points[before + 1] - y);
    const end = firstFrom(Math.max(y, points[before + 1]), canvas.height);
    for (let row = firstFrom(Math.min(y, points[before + 1]), canvas.height); row < end; row++) {
      const column = firstFrom(x + (row + 0.5 - y) * slope, canvas.width);
      const columns = turns.get(row) ?? turns.set(row, new Set()).get(row)!;
      if (!columns.delete(column)) columns.add(column);
    }
  }
  for (const [row, columns] of turns) {
    const sorted = Int32Array.from(columns).sort();
    for (let at = 0; at < sorted.length; at += 2)
      fillRow(canvas, row, sorted[at], sorted[at + 1], ink);
  }
}

/** One pixel wide, between the pixels that hold its ends. */
function drawHairline(
  { values, width, height }: Canvas,
  ends: number[],
  ink: number,
  byRows = false,
): void {
  const [x0, y0, x1, y1] = ends.map(Math.floor);
  const isFlat = byRows ? y0 === y1 : Math.abs(x1 - x0) >= Math.abs(y1 - y0);
  const [a0, a1, b0, b1] = isFlat ? [x0, x1, y0, y1] : [y0, y1, x0, x1];
  const [along, across] = isFlat ? [width, height] : [height, width];
  for (let a = Math.max(Math.min(a0, a1), 0); a <= Math.min(Math.max(a0, a1), along - 1); a++) {
    const b = Math.round(b0 + ((a - a0) * (b1 - b0)) / (a1 - a0 || 1));
    if (b >= 0 && b < across) values[isFlat ? b * width + a : a * width + b] = ink;
  }
}

const pixelCentres = (points: ArrayLike<number>) =>
  Array.from(points, (place) => Math.floor(place) + 0.5);

function drawPolygon(canvas: Canvas, { points, outline }: Of<'polygon'>, ink: number): void {
  if (!outline) return fillPolygon(canvas, points, ink);
  const centres = pixelCentres(points);
  fillPolygon(canvas, centres, ink);
  centres.push(centres[0], centres[1]);
  for (let at = 0; at < points.length; at += 2)
    drawHairline(canvas, centres.slice(at, at + 4), ink, outline === 'rows');
}

function drawLine(canvas: Canvas, { points }: Of<'line'>, ink: number, width: number): void {
  const centres = pixelCentres(points);
  for (let at = 0; at + 2 < centres.length; at += 2) {
    const [x0, y0, x1, y1] = centres.slice(at, at + 4);
    const scale = width / 2 / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const [dx, dy] = [(y0 - y1) * scale, (x1 - x0) * scale];
    fillPolygon(
      canvas,
      [x0 + dx, y0 + dy, x1 + dx, y1 + dy, x1 - dx, y1 - dy, x0 - dx, y0 - dy],
      ink,
    );
    drawHairline(canvas, [x0, y0, x1, y1], ink);
    if (at > 0)
      drawEllipse(
        canvas,
        { kind: 'ellipse', x: x0, y: y0, radii: [width / 2, width / 2], angle: 0 },
        ink,
      );
  }
}

function drawEllipse(
  canvas: Canvas,
  { x, y, radii: [a, b], angle }: Of<'ellipse'>,
  ink: number,
): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const reach = Math.hypot(a * sin, b * cos);
  const lean = ((a * a - b * b) * sin * cos) / reach ** 2;
  for (
    let row = firstFrom(y - reach, canvas.height);
    row < firstFrom(y + reach, canvas.height);
    row++
  ) {
    const down = row + 0.5 - y;
    const half = ((a * b) / reach ** 2) * Math.sqrt(Math.max(reach ** 2 - down ** 2, 0));
    fillRow(canvas, row, x + lean * down - half, x + lean * down + half, ink);
  }
}

function drawRuns({ values, width, height }: Canvas, box: Of<'runs'>, ink: number): void {
  const side = box.byColumn ? box.height : box.width;
  for (let run = 0, at = 0; run < box.runs.length; at += box.runs[run++]) {
    for (let place = at; run % 2 && place < at + box.runs[run]; place++) {
      const line = Math.floor(place / side);
      const x = box.left + (box.byColumn ? line : place - line * side);
      const y = box.top + (box.byColumn ? place - line * side : line);
      if (x >= 0 && y >= 0 && x < width && y < height) values[y * width + x] = ink;
    }
  }
}

/** Each pixel's value is its place in `names`, where 0 is the background. */
export function drawShapes(
  shapes: Shape[],
  { width, height }: Extent,
  lineWidth = LINE_WIDTH,
): RawMask & { names: string[] } {
  const names = [...new Set([BACKGROUND, ...shapes.map(({ name }) => name)])];
  const values = new (names.length > 256 ? Uint32Array : Uint8Array)(width * height);
  const canvas = { width, height, values };
  for (const shape of shapes) {
    const ink = names.indexOf(shape.name);
    if (shape.kind === 'polygon') drawPolygon(canvas, shape, ink);
    else if (shape.kind === 'line') drawLine(canvas, shape, ink, lineWidth);
    else if (shape.kind === 'ellipse') drawEllipse(canvas, shape, ink);
    else drawRuns(canvas, shape, ink);
  }
  return { ...canvas, names };
}
