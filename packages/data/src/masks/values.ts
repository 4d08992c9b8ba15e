import type { Color } from '../classes.js';
import type { Extent } from '../image.js';

// A mask's pixel is one number: a grey or an id as it is, a colour with this bit set, or `VOID`.
const COLORED = 1 << 24;
/** No data, in a mask of signed or floating-point numbers. */
export const VOID = 1 << 25;
export const WHITE = 255;

/** A mask's values, before an encoding gives them a meaning. */
export interface RawMask extends Extent {
  values: Uint8Array | Uint16Array | Uint32Array;
  /** If the values are indexes: the colour of each. */
  palette?: number[];
  /** If the values were drawn from shapes: the class name of each. */
  names?: string[];
  isLossy?: boolean;
}

export const packColor = (red: number, green: number, blue: number): number =>
  red === green && green === blue ? red : COLORED | (red << 16) | (green << 8) | blue;

export const isColor = (value: number): boolean => (value & COLORED) !== 0;

export const colorOfValue = (value: number): Color =>
  isColor(value) ? [(value >> 16) & 255, (value >> 8) & 255, value & 255] : [value, value, value];

/** Brightness as JPEG defines it, which is the part of a colour that it keeps sharp. */
export const lumaOf = (value: number): number =>
  isColor(value)
    ? (77 * ((value >> 16) & 255) + 150 * ((value >> 8) & 255) + 29 * (value & 255) + 128) >> 8
    : value;

export const hexOf = (color: Color): string =>
  `#${color.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

export const describeValue = (value: number): string =>
  isColor(value) ? `the colour ${colorOfValue(value).join(', ')}` : `the value ${value}`;

/** Pascal VOC's colour of an id, which LabelMe and many others use: its bits, dealt out to the channels. */
export function vocColor(id: number): number {
  const channel = (first: number) =>
    [0, 1, 2].reduce((sum, bit) => sum | (((id >> (3 * bit + first)) & 1) << (7 - bit)), 0);
  return packColor(channel(0), channel(1), channel(2));
}
