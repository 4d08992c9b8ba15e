import type { ClassEntry } from '../classes.js';
import { brief } from '../problem.js';
import { holding, type NamedSummary } from './summary.js';
import { colorOfValue, describeValue, hexOf, isColor, vocColor, WHITE } from './values.js';

const MOST_COLORS = 64;
const DARKEST_COLOR = 24;

const VOC_IDS = new Map(Array.from({ length: 256 }, (_, id) => [vocColor(id), id]));

/** Beside class ids 255 is "ignore", unless the masks suggest that it is a class. */
export function refuseDoubtfulWhite(masks: NamedSummary[], ids: number[]): void {
  const hasId = ({ values }: NamedSummary) => values.some((value) => value > 0 && value < WHITE);
  const withIds = masks.filter(hasId);
  const plain = masks.filter((mask) => mask.values.includes(WHITE) && !hasId(mask));
  const neverMeet = withIds.every(({ values }) => !values.includes(WHITE));
  if (plain.length > 2 * withIds.length || (plain.length && ids.at(-1) === 1 && neverMeet)) {
    throw new Error(
      `255 could be the foreground or "not labelled": ${plain[0].file} holds only 0 and 255, but ` +
        `${holding(masks, ids.at(-1)!)} holds ${ids.at(-1)}. Save all masks in one way or, if 255 is not ` +
        'labelled, pass --ignore 255.',
    );
  }
  if (ids.every((id, at) => Math.abs(id - (at * WHITE) / ids.length) <= at)) {
    throw new Error(
      `The masks hold the evenly spaced greys ${brief([...ids, WHITE])}, so 255 could be a class or "not ` +
        `labelled". Pass --classes ${ids.length + 1} or --ignore 255.`,
    );
  }
}

function classesOfColors(masks: NamedSummary[], values: number[]): ClassEntry[] {
  if (values.length > MOST_COLORS) {
    throw new Error(
      `The masks hold ${values.length} colours (see ${holding(masks, values.at(-1)!)}), which is too many to be ` +
        `classes without a class table; the limit is ${MOST_COLORS}.`,
    );
  }
  const id = values.find((value) => value > 0 && value < DARKEST_COLOR);
  if (id !== undefined) {
    throw new Error(
      `${holding(masks, id)} holds the id ${id}, but ${holding(masks, values.at(-1)!)} holds ` +
        `${describeValue(values.at(-1)!)}. Save all masks in one way, or give a class table with ids and colours.`,
    );
  }
  const ground = values.includes(0) || !values.includes(WHITE) ? 0 : WHITE;
  const inks = values.filter((value) => value !== ground);
  if (inks.every((ink) => VOC_IDS.has(ink))) inks.sort((a, b) => VOC_IDS.get(a)! - VOC_IDS.get(b)!);
  return [ground, ...inks].map(colorOfValue).map((color, at) => ({
    name: at === 0 ? 'background' : inks.length === 1 ? 'foreground' : `class ${hexOf(color)}`,
    color,
  }));
}

/** Ids stay the labels while at most a quarter of them are absent. Wider gaps are closed up. */
function classesOfIds(ids: number[], colors: Map<number, number>): ClassEntry[] {
  const count = Math.max((ids.at(-1) ?? 0) + 1, 2);
  const isDense = count === 2 || ids.length >= 0.75 * count;
  const kept = isDense ? [...Array(count).keys()] : ids.length === 1 ? [0, ...ids] : ids;
  const hasColors =
    kept.every((id) => colors.has(id)) && new Set(colors.values()).size === colors.size;
  return kept.map((value, at) => ({
    name: kept.length === 2 ? ['background', 'foreground'][at] : `class ${value}`,
    value,
    ...(hasColors && kept.length > 2 && { color: colorOfValue(colors.get(value)!) }),
  }));
}

/** A class table for masks that come without one, from the values that are not ignored. */
export function inferClasses(masks: NamedSummary[], values: number[]): ClassEntry[] {
  if (values.some(isColor)) return classesOfColors(masks, values);
  const colors = new Map<number, number>();
  for (const mask of masks) mask.colors?.forEach((color, at) => colors.set(mask.values[at], color));
  return classesOfIds(values, [...colors.values()].some(isColor) ? colors : new Map());
}
