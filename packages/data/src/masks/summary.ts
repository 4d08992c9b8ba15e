import { colorOfValue, isColor, lumaOf, type RawMask } from './values.js';

/** What deciding an encoding needs to know of one mask. It is plain data, to be cached. */
export interface MaskSummary {
  /** Those that it holds, rising, and how many pixels have each. */
  values: number[];
  counts: number[];
  /** The values that fill a square somewhere, as a class does and a blurred edge does not. */
  solids: number[];
  /** If the values are indexes: the colour of each of `values`. */
  colors?: number[];
  /** Whether its palette has colours that it does not use, as one made for a set of classes has. */
  hasSpareColors?: boolean;
  /** If it was drawn from shapes: the class name of each value from 0. */
  names?: string[];
  /** If it has too many colours to list, `values` are their brightness, and these their kinds. */
  tints?: number[];
  isLossy?: boolean;
}

const MOST_COLORS = 512;
const SQUARE = 4;

function countValues(values: RawMask['values']): Map<number, number> {
  const counts = new Map<number, number>();
  for (let at = 0; at < values.length;) {
    const [value, start] = [values[at], at];
    while (at < values.length && values[at] === value) at++;
    counts.set(value, (counts.get(value) ?? 0) + at - start);
  }
  return counts;
}

function solidValues({ values, width, height }: RawMask): number[] {
  const solids = new Set<number>();
  function isSolid(corner: number): boolean {
    for (let at = 1; at < SQUARE * SQUARE; at++) {
      const place = corner + Math.floor(at / SQUARE) * width + (at % SQUARE);
      if (values[place] !== values[corner]) return false;
    }
    return true;
  }
  for (let y = 0, last = -1; y + SQUARE <= height; y += 2) {
    for (let at = y * width; at + SQUARE <= (y + 1) * width; at += 2) {
      if (values[at] !== last && isSolid(at)) solids.add((last = values[at]));
    }
  }
  return [...solids].slice(0, MOST_COLORS);
}

/** Which of red, green and blue are strong, for each kind of colour that many bright pixels have. */
export function tintsOf(counts: Iterable<[number, number]>): number[] {
  const totals = Array<number>(8).fill(0);
  for (const [value, count] of counts) {
    const color = colorOfValue(value);
    const strongest = Math.max(...color);
    if (strongest < 96) continue;
    totals[color.reduce((tint, part) => 2 * tint + Number(part > 0.6 * strongest), 0)] += count;
  }
  const all = totals.reduce((a, b) => a + b);
  return [...totals.keys()].filter((tint) => totals[tint] > 0.05 * all);
}

export function summarizeMask(mask: RawMask): MaskSummary {
  const { palette, names, isLossy } = mask;
  let counts = countValues(mask.values);
  const tints =
    counts.size > MOST_COLORS && [...counts.keys()].some(isColor) ? tintsOf(counts) : undefined;
  if (tints) counts = countValues(mask.values.map(lumaOf));
  const values = [...counts.keys()].sort((a, b) => a - b);
  return {
    values,
    counts: values.map((value) => counts.get(value)!),
    solids: names ? [] : solidValues(mask),
    colors: palette && values.map((index) => palette[index] ?? 0),
    hasSpareColors: palette?.some((color, index) => color !== 0 && !counts.has(index)),
    names,
    tints,
    isLossy,
  };
}

export type NamedSummary = MaskSummary & { file: string };

/** The values that any of the masks holds, rising. */
export function valuesOf(masks: MaskSummary[], field: 'values' | 'solids' = 'values'): number[] {
  const all = new Set<number>();
  for (const mask of masks) for (const value of mask[field]) all.add(value);
  return [...all].sort((a, b) => a - b);
}

export const holding = (masks: NamedSummary[], value: number): string =>
  masks.find(({ values, solids }) => values.includes(value) || solids.includes(value))!.file;
