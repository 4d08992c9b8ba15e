import type { ClassInfo } from '../classes.js';
import { IGNORE } from '../image.js';
import { classKey } from '../match-classes.js';
import type { MaskSummary } from './summary.js';
import { describeValue, lumaOf, type RawMask } from './values.js';

/** One reading of values as labels, for every mask of a dataset. It can be sent to a worker. */
export interface MaskEncoding {
  classes: ClassInfo[];
  /** By value, or by a shape's class name. */
  labels: Map<number | string, number>;
  /** Whether palette indexes are the values, and not their colours. */
  byIndex?: boolean;
  /** For blurred masks: the label of what is darker than a brightness, and of the rest. */
  threshold?: { from: number; labels: number[] };
  description: string;
}

/** A stored value as the encoding knows it: by its name, its palette colour, or itself. */
const keyOf = (value: number, { byIndex }: MaskEncoding, color?: number, name?: string) =>
  name === undefined ? (byIndex ? value : (color ?? value)) : classKey(name);

function labelOf(key: number | string, { labels, threshold }: MaskEncoding): number | undefined {
  return labels.get(key) ?? threshold?.labels[Number(lumaOf(key as number) >= threshold.from)];
}

export function toLabels({ values, palette, names }: RawMask, encoding: MaskEncoding): Uint8Array {
  const result = new Uint8Array(values.length);
  const known = new Map<number, number>();
  for (let at = 0, last = -1, label = 0; at < values.length; at++) {
    if (values[at] !== last) {
      last = values[at];
      const found =
        known.get(last) ?? labelOf(keyOf(last, encoding, palette?.[last], names?.[last]), encoding);
      if (found === undefined) {
        const held = names?.[last] ?? describeValue(last);
        throw new Error(`It has changed since it was checked: it now holds ${held}.`);
      }
      known.set(last, (label = found));
    }
    result[at] = label;
  }
  return result;
}

/** How many pixels of a mask each class has, and what it holds that is no class. */
export function tally(mask: MaskSummary, encoding: MaskEncoding) {
  const pixels = Array<number>(encoding.classes.length).fill(0);
  const strays: (number | string)[] = [];
  mask.values.forEach((value, at) => {
    const name = mask.names?.[value];
    const key = keyOf(value, encoding, mask.colors?.[at], name);
    const label = labelOf(key, encoding);
    if (label === undefined) strays.push(name ?? key);
    else if (label !== IGNORE) pixels[label] += mask.counts[at];
  });
  return { pixels, strays };
}

/** The same reading, onto other classes. */
export function relabel(
  encoding: MaskEncoding,
  { classes, labels }: { classes: ClassInfo[]; labels: (number | undefined)[] },
): MaskEncoding {
  const moved = [...encoding.labels].flatMap(([key, label]): [number | string, number][] => {
    const to = label === IGNORE ? IGNORE : labels[label];
    return to === undefined ? [] : [[key, to]];
  });
  const threshold = encoding.threshold && {
    ...encoding.threshold,
    labels: encoding.threshold.labels.map((label) => labels[label]!),
  };
  return { ...encoding, classes, labels: new Map(moved), threshold };
}
