import Papa from 'papaparse';
import type { ClassEntry, Color } from './classes.js';
import { comparable, isPicture, stemOf } from './layout/paths.js';

const TABLE_NAME =
  /(?:class(?:es)?|labels?|colou?rs?|ontology|palette|categories|legend)(?:[-_ ]?(?:names?|map|dict|list|table|info|seg))*$/;

export const isNamedAsTable = (file: string): boolean =>
  /\.names$/i.test(file) ||
  (/\.(txt|csv|tsv)$/i.test(file) && TABLE_NAME.test(comparable(stemOf(file))));

/** `#rrggbb`, or three numbers. */
export function parseColor(text: string): Color | undefined {
  const hex = /^#?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(text);
  const decimal = /^\D*(\d+)\D+(\d+)\D+(\d+)\D*$/.exec(text.replace(/\.0+\b/g, ''));
  const parts = hex?.slice(1).map((part) => parseInt(part, 16)) ?? decimal?.slice(1).map(Number);
  return parts?.every((part) => part <= 255) ? (parts as Color) : undefined;
}

const HEADINGS = {
  name: /^(?:(?:class|label|category)? ?names?|class|label|category)$/,
  value: /^(?:(?:class|label|category|pixel|output|grey|gray)? ?(?:id|index|value)|class|label)$/,
  color: /^(?:display )?(?:colou?r|rgb|hex)(?: (?:rgb|hex|code))?$/,
  parts: [/^r(?:ed)?$/, /^g(?:reen)?$/, /^b(?:lue)?$/],
};
const WHOLE = /^-?\d+(?:\.0+)?$/;

type Row = { cells: string[] };

function refuse({ cells }: Row): never {
  throw new Error(
    `Its line ${JSON.stringify(cells.join(' '))} is not a class: expected a name, with an id, a colour or both.`,
  );
}

/** Reads rows by the headings of their columns, if these are headings. */
function byHeadings(headings: string[], rows: Row[]): ClassEntry[] | undefined {
  const words = headings.map((cell) =>
    comparable(cell)
      .replace(/[^a-z]+/g, ' ')
      .trim(),
  );
  const isNumeric = (at: number) => rows.every(({ cells }) => WHOLE.test(cells[at] ?? ''));
  const column = (heading: RegExp, fits: (at: number) => boolean = () => true) =>
    words.findIndex((word, at) => heading.test(word) && fits(at));
  const name = column(HEADINGS.name, (at) => !isNumeric(at));
  if (name < 0 || words.filter(Boolean).length < 2) return undefined;
  const value = column(HEADINGS.value, (at) => !HEADINGS.name.test(words[at]) || isNumeric(at));
  const colors = [[column(HEADINGS.color)], HEADINGS.parts.map((part) => column(part))].find(
    (columns) => !columns.includes(-1),
  );
  return rows.map((row) => {
    const cell = (at: number) => row.cells[at] || refuse(row);
    const id = () => (WHOLE.test(cell(value)) ? Number(cell(value)) : refuse(row));
    return {
      name: cell(name),
      ...(value >= 0 && { value: id() }),
      ...(colors && { color: parseColor(colors.map(cell).join(' ')) ?? refuse(row) }),
    };
  });
}

const isNumber = (token: string) => WHOLE.test(token) || /^#[\da-f]{6}$/i.test(token);
const leadingNumbers = (tokens: string[]) =>
  Math.max(
    tokens.findIndex((token) => !isNumber(token)),
    0,
  );

/** With no headings, the numbers at a line's ends are an id, a colour, or both. */
function byPosition(rows: Row[]): ClassEntry[] {
  const lines = rows.map(({ cells }) =>
    cells
      .join(' ')
      .split(/[\s,:=()[\]]+/)
      .filter(Boolean),
  );
  const leading = lines.map(leadingNumbers);
  const trailing = lines.map((tokens) => leadingNumbers(tokens.toReversed()));
  for (const counts of [leading, trailing]) {
    const fewest = Math.min(...counts);
    if (fewest < 3 && counts.some((count) => count >= 3)) refuse(rows[counts.indexOf(fewest)]);
  }
  if (leading.includes(0) && leading.filter(Boolean).length > rows.length / 2)
    refuse(rows[leading.indexOf(0)]);
  // Only a number that every line has is a column: the 2 of "lane 2" belongs to its name.
  const before = Math.min(...leading);
  const after = Math.min(...trailing, before ? 3 : 4);
  const names = lines.map((tokens) => tokens.slice(before, tokens.length - after).join(' '));
  const isNamesOnly =
    before + after === 0 || (before + after === 1 && new Set(names).size < names.length);
  if (isNamesOnly) return rows.map(({ cells }) => ({ name: cells.filter(Boolean).join(' ') }));

  return lines.map((tokens, at) => {
    const numbers = [...tokens.slice(0, before), ...tokens.slice(tokens.length - after)];
    const hex = numbers.findIndex((token) => token.startsWith('#'));
    const parts =
      hex >= 0
        ? numbers.splice(hex, 1)
        : numbers.length >= 3 && numbers.splice(before === 3 ? 0 : -3, 3);
    if (numbers.length > 1) refuse(rows[at]);
    return {
      name: names[at],
      ...(parts && { color: parseColor(parts.join(' ')) ?? refuse(rows[at]) }),
      ...(numbers.length && { value: Number(numbers[0]) }),
    };
  });
}

const MOST_ROWS = 300;

/** A class a line, as text or CSV. Gives nothing for a file that lists photos instead. */
export function parseClassTable(text: string): ClassEntry[] | undefined {
  const { data } = Papa.parse<string[]>(text, {
    skipEmptyLines: 'greedy',
    comments: '# ',
  });
  const rows = data.map((cells) => ({ cells: cells.map((cell) => cell.trim()) }));
  if (rows.length === 0) throw new Error('It is empty.');
  if (rows.length > MOST_ROWS || rows.some(({ cells }) => cells.some(isPicture))) return undefined;
  for (const [at, { cells }] of rows.slice(0, 4).entries()) {
    const entries = byHeadings(cells, rows.slice(at + 1));
    if (entries?.length) return entries;
  }
  // LabelMe's list starts with __ignore__, which has no id.
  return byPosition(rows.filter(({ cells }) => cells[0] !== '__ignore__'));
}
