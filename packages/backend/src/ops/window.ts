import type { Spec } from '../op.js';

/** Height, then width. */
export type Pair = [number, number];

export const pair = (value: number | Pair): Pair =>
  typeof value === 'number' ? [value, value] : value;

/** How a window slides over an image. Padding is added to both sides, as in PyTorch. */
export interface Sliding {
  stride: Pair;
  dilation: Pair;
  padding: Pair;
}

export function imageShape(what: string, { shape }: Spec): number[] {
  if (shape.length !== 4) {
    throw new Error(`${what} expects [batch, height, width, channels], got [${shape.join(', ')}].`);
  }
  return shape;
}

/** The pixels from a window's first tap to its last. */
export const reach = (size: number, dilation: number): number => dilation * (size - 1) + 1;

/** How many places the window takes down and across the image. */
export function slide(what: string, x: Spec, size: Pair, sliding: Sliding): Pair {
  const sides = imageShape(what, x).slice(1, 3);
  const [height, width] = sides.map((side, axis) => {
    const room = side + 2 * sliding.padding[axis] - reach(size[axis], sliding.dilation[axis]);
    return Math.floor(room / sliding.stride[axis]) + 1;
  });
  if (height < 1 || width < 1) {
    throw new Error(`${what}: a ${size.join('×')} window does not fit in ${sides.join('×')}.`);
  }
  return [height, width];
}

/** Padding of height and width, in the form that `tf.pad` takes. */
export const bothSides = ([rows, columns]: Pair): [Pair, Pair, Pair, Pair] => [
  [0, 0],
  [rows, rows],
  [columns, columns],
  [0, 0],
];
