import { lengthOf, type Point } from './polyline.js';

/** What a step in the picture is on the ground. Each is east, then north, in `unit`. */
export interface Scale {
  unit: 'px' | 'mm' | 'm';
  /** One pixel to the right. */
  right: Point;
  /** One pixel down. */
  down: Point;
}

export const PIXELS: Scale = { unit: 'px', right: [1, 0], down: [0, -1] };

export const millimetres = (perPixel: number): Scale => ({
  unit: 'mm',
  right: [perPixel, 0],
  down: [0, -perPixel],
});

export const onGround = ({ right, down }: Scale, [x, y]: Point): Point => [
  x * right[0] + y * down[0],
  x * right[1] + y * down[1],
];

export const pixelArea = ({ right, down }: Scale): number =>
  Math.abs(right[0] * down[1] - right[1] * down[0]);

export const groundLength = (scale: Scale, line: Point[]): number =>
  lengthOf(line.map((point) => onGround(scale, point)));
