import { classList, type ClassEntry } from '../classes.js';
import { IGNORE } from '../image.js';
import { brief } from '../problem.js';
import { blurThreshold, isBlurred } from './blur.js';
import type { MaskEncoding } from './encoding.js';
import { inferClasses, refuseDoubtfulWhite } from './infer-classes.js';
import { meansIndexes, withColors } from './palettes.js';
import { valuesOf, type NamedSummary } from './summary.js';
import { isColor, packColor, vocColor, VOID, WHITE } from './values.js';

interface EncodingOptions {
  /** The classes, or their number. By default, those that the masks' values call for. */
  table?: ClassEntry[] | number;
  /** The values of pixels that are not labelled. 255 always is, unless it is a class. */
  ignore?: number[];
  /** What counts in a palette PNG. By default, the masks show which. */
  palette?: 'index' | 'color';
}

/** The value of each class, and how to say so. */
interface Reading {
  keys: number[];
  description: string;
}

/** The colour of VOC's outlines, and of ignored pixels in the masks that we write. */
const IGNORED_COLOR = vocColor(IGNORE);

/** The ways in which a table could be meant, the likeliest first. */
function readings(table: ClassEntry[], values: number[], ofIndexes: boolean): Reading[] {
  const ids = table.map(({ value }, at) => value ?? at);
  const gaps = ids.some((id, at) => id !== at) ? `, as classes 0 to ${ids.length - 1}` : '';
  const byId = { keys: ids, description: `class ids ${brief(ids)}${gaps}` };
  const colors = classList(table).map(({ color }) => packColor(...color));
  const byColor = { keys: colors, description: `${table.length} colours` };
  const found = [byId];
  if (!ofIndexes)
    found[colors.includes(WHITE) && values.includes(WHITE) ? 'unshift' : 'push'](byColor);
  if (values.some(isColor) && table.every(({ color }) => !color))
    found.push({ keys: ids.map(vocColor), description: 'the colours of Pascal VOC' });

  // As many values as classes, and none an id: greys in their order, or one colour on black.
  const inks = values.filter((value) => value !== 0);
  const isOrdered = inks.length === 1 || (!inks.some(isColor) && gaps === '');
  if (isOrdered && inks.length === table.length - 1 && inks.every((ink) => ink >= table.length)) {
    const [ink] = inks;
    const description =
      inks.length > 1
        ? `the greys 0, ${brief(inks)}, in that order`
        : `0 is background and ${isColor(ink) ? 'the one colour' : ink} foreground`;
    found.splice(found.indexOf(byId), 0, { keys: [0, ...inks], description });
  }
  return found;
}

/** Decides once, for a whole dataset, what its masks' values mean. Values of no class get no label. */
export function decideEncoding(
  stored: NamedSummary[],
  { table: given, ignore = [], palette }: EncodingOptions = {},
): MaskEncoding {
  const stated = typeof given === 'number' ? undefined : given;
  const byIndex = palette ? palette === 'index' : meansIndexes(stored, stated);
  const masks = byIndex ? stored : stored.map(withColors);
  const all = valuesOf(masks);
  const values = all.filter((value) => value !== VOID && !ignore.includes(value));
  const hasColors = values.some(isColor);
  const spare = hasColors ? IGNORED_COLOR : WHITE;
  const needed = values.filter((value) => value !== spare);

  function encodingOf(table: ClassEntry[]): MaskEncoding & { missed: number } {
    const missedBy = ({ keys }: Reading) => needed.filter((value) => !keys.includes(value)).length;
    const best = readings(table, values, byIndex).reduce((a, b) =>
      missedBy(b) < missedBy(a) ? b : a,
    );
    const ignored = all.filter(
      (value) => !values.includes(value) || (value === spare && !best.keys.includes(spare)),
    );
    const labels = new Map(best.keys.map((key, label) => [key, label]));
    for (const value of [...ignore, ...ignored]) labels.set(value, IGNORE);
    const named = ignored.map((value) =>
      value === VOID ? 'no-data' : isColor(value) ? 'the void colour' : value,
    );
    const source = byIndex ? 'palette indexes: ' : '';
    // A model keeps these values, and reads later datasets by them.
    const classes = classList(
      table.map((entry, at) =>
        hasColors || (best.keys[at] === WHITE && table.length === 2)
          ? entry
          : { ...entry, value: best.keys[at] },
      ),
    );
    return {
      classes,
      labels,
      byIndex,
      description: `${source}${best.description}${named.length ? `; ${brief(named)} ignored` : ''}`,
      missed: missedBy(best),
    };
  }

  const numbered = (count: number) => classList(count).map(({ name }) => ({ name }));
  const table = typeof given === 'number' ? numbered(given) : given;
  const byTable = table && encodingOf(table);
  const isSmudged = masks.some(({ tints }) => tints);
  if ((table?.length ?? 2) === 2 && (byTable?.missed !== 0 || isSmudged) && isBlurred(masks)) {
    const from = blurThreshold(masks);
    return {
      classes: classList(table ?? 2),
      labels: new Map([VOID, ...ignore].map((value) => [value, IGNORE])),
      byIndex,
      threshold: { from, labels: [0, 1] },
      description: `two classes, blurred by JPEG or resizing: foreground from brightness ${from}`,
    };
  }
  const hasIds = !hasColors && needed.some(Boolean);
  if (
    hasIds &&
    values.includes(WHITE) &&
    ignore.length === 0 &&
    (table?.length ?? 2) === 2 &&
    !byTable?.missed
  )
    refuseDoubtfulWhite(masks, needed);
  if (byTable && !(byTable.missed && hasColors && !stated)) return byTable;
  const inferred = inferClasses(masks, needed);
  return byTable && inferred.length !== given ? byTable : encodingOf(inferred);
}
