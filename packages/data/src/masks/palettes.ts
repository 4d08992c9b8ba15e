import { groupBy } from '@seg/core';
import type { ClassEntry } from '../classes.js';
import type { NamedSummary } from './summary.js';
import { isColor, packColor, WHITE } from './values.js';

const HIGHEST_LIKELY_ID = 100;
const MOST_GREY_CLASSES = 32;

/**
 * A palette's indexes are class ids, unless an optimiser made the palette from a mask of colours or
 * greys. Then each file numbers its colours in its own way, and the colours are what count.
 */
export function meansIndexes(masks: NamedSummary[], table?: ClassEntry[]): boolean {
  const indexed = masks.filter(({ colors }) => colors);
  if (indexed.length === 0) return false;
  if (indexed.some(({ colors }) => new Set(colors).size < colors!.length)) return true;
  if (masks.some(({ colors, values }) => !colors && values.some(isColor))) return false;

  const entries = new Map<string, { index: number; color: number; file: string }>();
  for (const { values, colors, file } of indexed) {
    values.forEach((index, at) =>
      entries.set(`${index} ${colors![at]}`, { index, color: colors![at], file }),
    );
  }
  const byColor = groupBy(entries.values(), ({ color }) => color);
  const colors = [...byColor.keys()];
  const stated = new Set(table?.flatMap(({ color }) => (color ? packColor(...color) : [])));
  if (indexed.length === masks.length && colors.every((color) => stated.has(color))) return false;

  const readsAsGreys =
    colors.length > MOST_GREY_CLASSES ||
    colors.every((grey) => grey < HIGHEST_LIKELY_ID || grey === WHITE);
  if (!colors.some(isColor) && readsAsGreys) return false;
  if (indexed.every(({ hasSpareColors }) => hasSpareColors)) return true;
  if ([...byColor.values()].some(({ length }) => length > 1)) return false;

  const clash = [...groupBy(entries.values(), ({ index }) => index).values()].find(
    ({ length }) => length > 1,
  );
  if (!clash) return true;
  throw new Error(
    `Palette index ${clash[0].index} has one colour in ${clash[0].file} and another in ${clash[1].file}, ` +
      'so the classes could be the indexes or the colours. Pass --palette index or --palette color.',
  );
}

/** A palette mask's summary, as if it had been saved with its colours. */
export function withColors(mask: NamedSummary): NamedSummary {
  const { colors, values, solids } = mask;
  if (!colors) return mask;
  return { ...mask, values: colors, solids: solids.map((index) => colors[values.indexOf(index)]) };
}
