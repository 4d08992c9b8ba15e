import { createHash } from 'node:crypto';
import { notNegative, seedList } from '../arguments.js';
import { layoutOptions } from '../common-options.js';
import { BUDGET, isMap, parseConfig, readYaml } from '../config-file.js';
import type { TrainConfig } from '../train-options.js';

const MOST_VARIANTS = 1000;

/** What would make the variants' scores incomparable. */
const SHARED = [
  ...BUDGET,
  'classes',
  'ignore',
  ...layoutOptions().map((option) => option.attributeName()),
];

export interface Variant {
  name: string;
  /** Laid over what all share, in turn. */
  changes: TrainConfig[];
}

interface Grid {
  title?: string;
  seeds?: number[];
  tolerance?: number;
  shared: TrainConfig;
  variants: Variant[];
}

function changeOf(given: unknown): TrainConfig {
  const config = parseConfig(given);
  const fixed = SHARED.find((name) => name in config);
  if (fixed)
    throw new Error(`All variants share one ${fixed}, so it belongs at the top of the file.`);
  if ('seed' in config)
    throw new Error('List the seeds at the top of the file, as in "seeds: [0, 1]".');
  return config;
}

function entriesOf(given: unknown, example: string): [string, unknown][] {
  if (isMap(given) && Object.keys(given).length) return Object.entries(given);
  throw new Error(`Expected entries by name, such as "${example}"; got ${JSON.stringify(given)}.`);
}

/** One list of variants for each option. Those of `set` and `augment` lie a level down. */
function axesOf(grid: unknown): Variant[][] {
  const axis = (key: string, values: unknown, change: (value: unknown) => object): Variant[] => {
    if (!Array.isArray(values) || values.length === 0)
      throw new Error(
        `In the grid, ${key} must be a list such as [a, b]; got ${JSON.stringify(values)}.`,
      );
    return values.map((value) => {
      const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
      return {
        name: /^(model|loss|recipe)$/.test(key) ? text : `${key}=${text}`,
        changes: [changeOf(change(value))],
      };
    });
  };
  return entriesOf(grid, 'model: [unet, unet-r]').flatMap(([key, values]) =>
    isMap(values)
      ? Object.entries(values).map(([inner, list]) =>
          axis(inner, list, (value) => ({ [key]: { [inner]: value } })),
        )
      : [axis(key, values, (value) => ({ [key]: value }))],
  );
}

function combinations(axes: Variant[][]): Variant[] {
  if (axes.length === 0)
    throw new Error('It has neither "grid" nor "variants", so there is nothing to compare.');
  const count = axes.reduce((product, { length }) => product * length, 1);
  if (count > MOST_VARIANTS)
    throw new Error(`It has ${count} variants; the limit is ${MOST_VARIANTS}.`);
  const variants = axes.reduce((earlier, axis) =>
    earlier.flatMap((first) =>
      axis.map((next) => ({
        name: `${first.name}, ${next.name}`,
        changes: [...first.changes, ...next.changes],
      })),
    ),
  );
  const twice = variants.find(
    ({ name }, at) => variants.findIndex((other) => other.name === name) < at,
  );
  if (twice) throw new Error(`It lists "${twice.name}" twice.`);
  return variants;
}

function parsed<Value>(
  key: string,
  given: unknown,
  parse: (text: string) => Value,
): Value | undefined {
  try {
    return given === undefined ? undefined : parse(String(given));
  } catch (cause) {
    throw new Error(`${key} cannot be ${JSON.stringify(given)}. ${(cause as Error).message}`, {
      cause,
    });
  }
}

function parseGrid(given: unknown): Grid {
  const { title, seeds, tolerance, grid, variants, ...shared } = Object.fromEntries(
    entriesOf(given, 'steps: 100'),
  );
  const named =
    variants === undefined
      ? []
      : [
          entriesOf(variants, 'narrow: { set: { width: 8 } }').map(([name, config]) => ({
            name,
            changes: [changeOf(config ?? {})],
          })),
        ];
  return {
    title: parsed('title', title ?? undefined, String),
    seeds: parsed('seeds', seeds, seedList),
    tolerance: parsed('tolerance', tolerance, notNegative),
    shared: parseConfig(shared),
    variants: combinations([...named, ...(grid === undefined ? [] : axesOf(grid))]),
  };
}

export const readGrid = (path: string): Promise<Grid> => readYaml(path, parseGrid);

/** Readable, safe on any file system, and another for each name. */
export function folderName(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [words.join('-').slice(0, 60), createHash('sha256').update(name).digest('hex').slice(0, 6)]
    .filter(Boolean)
    .join('-');
}
