import { encodingOfShapes } from '../../annotations/encoding.js';
import { LINE_WIDTH } from '../../annotations/draw.js';
import { classList, type Classes } from '../../classes.js';
import { IGNORE } from '../../image.js';
import { decideEncoding } from '../../masks/decide.js';
import { relabel, type MaskEncoding } from '../../masks/encoding.js';
import type { NamedSummary } from '../../masks/summary.js';
import { packColor } from '../../masks/values.js';
import { asTable, matchClasses } from '../../match-classes.js';
import type { Reading } from '../sample-files.js';
import { FORMAT_NAMES } from './sources.js';
import { checkTable, type Table } from './tables.js';

interface ClassChoices {
  /** The dataset's own. */
  table?: Table;
  /** The caller's, which the dataset's are fitted to. */
  classes?: Classes;
  ignore: number[];
  palette?: 'index' | 'color';
}

function ofMasks(
  masks: NamedSummary[],
  { table, classes, ignore, palette }: ClassChoices,
): MaskEncoding {
  if (!table) return decideEncoding(masks, { table: asTable(classes), ignore, palette });
  checkTable(table);
  const given =
    table.entries.length === 1 && table.entries[0].value !== 0
      ? [{ name: 'background' }, ...table.entries]
      : table.entries;
  const entries = given.map((entry, at) => ({ ...entry, value: entry.value ?? at }));
  const isVoid = ({ name, value }: (typeof entries)[number]) =>
    ignore.includes(value) || value < 0 || (value === IGNORE && /void|ignore|unlabel/i.test(name));
  const voidColors = entries
    .filter(isVoid)
    .flatMap(({ color }) => (color ? packColor(...color) : []));
  const kept = entries.filter((entry) => !isVoid(entry));
  const encoding = decideEncoding(masks, {
    table: kept,
    ignore: [...ignore, ...voidColors],
    palette,
  });
  return { ...encoding, description: `${encoding.description} (classes from ${table.file})` };
}

function ofShapes(
  masks: NamedSummary[],
  { table, ignore }: ClassChoices,
  { format, lineWidth = LINE_WIDTH }: Reading,
) {
  const lines = /labelme|cvat/.test(format) ? `, with lines ${lineWidth} px wide` : '';
  const description = `drawn from ${FORMAT_NAMES[format]}${lines}${table?.file ? ` (classes from ${table.file})` : ''}`;
  const encoding = encodingOfShapes(masks, {
    table: table?.entries,
    isNumbered: format === 'yolo',
    description,
  });
  const labels = encoding.classes.map((_, label) => (ignore.includes(label) ? IGNORE : label));
  return relabel(encoding, { classes: encoding.classes, labels });
}

/** The classes of a dataset, and which of them each value or name in its labels is. */
export function encodingFor(
  masks: NamedSummary[],
  choices: ClassChoices,
  reading: Reading,
): MaskEncoding {
  const { classes, table } = choices;
  if (typeof classes === 'number') classList(classes);
  const own =
    reading.format === 'masks' ? ofMasks(masks, choices) : ofShapes(masks, choices, reading);
  const isNamed = table || reading.format !== 'masks';
  return classes !== undefined && isNamed ? relabel(own, matchClasses(own.classes, classes)) : own;
}
