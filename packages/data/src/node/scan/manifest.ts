import { join } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import { parse as parseYaml } from 'yaml';
import * as z from 'zod/mini';
import { parseWith } from '../../annotations/shape.js';
import { parseColor } from '../../class-table.js';
import type { ClassEntry } from '../../classes.js';
import { followPath, isPicture } from '../../layout/paths.js';
import { readText } from '../files.js';
import { FORMATS } from '../formats.js';

const byte = z.int().check(z.gte(0), z.lte(255));
const name = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const color = z.pipe(
  z.transform((given) => (typeof given === 'string' ? (parseColor(given) ?? given) : given)),
  z.tuple([byte, byte, byte]),
);
const entry = z.pipe(
  z.transform((given) => (typeof given === 'object' ? given : { name: given })),
  z.object({ name, color: z.optional(color), value: z.optional(z.int()), id: z.optional(z.int()) }),
);

/** A list of names or of entries, or names by their ids. */
const classesSchema = z.pipe(
  z.transform((given) =>
    given && typeof given === 'object' && !Array.isArray(given)
      ? Object.entries(given).map(([id, named]) => ({ name: named, value: Number(id) }))
      : given,
  ),
  z.array(entry),
);

export const parseClasses = (given: unknown): ClassEntry[] =>
  parseWith(z.object({ classes: classesSchema }), { classes: given }).classes.map(
    ({ id, value = id, ...rest }) => ({ ...rest, value }),
  );

const paths = z.union([z.string(), z.array(z.string())]);
const split = z.optional(
  z.union([paths, z.strictObject({ images: z.string(), masks: z.string() })]),
);

const manifestSchema = z.partial(
  z.strictObject({
    name: z.string(),
    description: z.string(),
    classes: z.unknown(),
    classTable: z.string(),
    ignore: z.int(),
    format: z.enum(FORMATS),
    images: z.string(),
    masks: z.string(),
    palette: z.enum(['index', 'color']),
    unlabelled: z.enum(['skip', 'background']),
    lineWidth: z.number().check(z.positive()),
    bits: z.int().check(z.gte(0), z.lte(16)),
    splits: z.strictObject({ train: split, val: split, test: split }),
  }),
);

export type Manifest = Omit<z.infer<typeof manifestSchema>, 'classes'> & {
  classes?: ClassEntry[];
  file?: string;
};

export const isManifestName = (file: string): boolean =>
  /(?:^|\/)dataset\.(?:json|ya?ml)$/i.test(file);

/** JSON is read as JSON, since a YAML parser takes minutes over a large one. */
export const readData = (path: string): Promise<unknown> =>
  withFileErrorContext('read', path, async () => {
    const text = await readText(path);
    if (!text.trim()) throw new Error('It is empty.');
    return /\.json$/i.test(path) ? JSON.parse(text) : parseYaml(text, { logLevel: 'error' });
  });

/** YOLO's paths are from wherever its own settings say, so only their ends can be trusted. */
function fromYolo(config: Record<string, unknown>, files: string[]): Manifest {
  const stated = (['train', 'val', 'test'] as const).flatMap((key) => {
    const given = [config[key] ?? []]
      .flat()
      .map((path) => followPath('', String(path)).replace(/^(\.\.\/)+/, ''));
    return given.length ? [[key, given] as const] : [];
  });
  const all = stated.flatMap(([, given]) => given);
  const isThere = (path: string) =>
    files.some((file) => file === path || (file.startsWith(`${path}/`) && isPicture(file)));
  const isUsable = all.length > 1 && new Set(all).size === all.length && all.every(isThere);
  return {
    classes: parseClasses(config.names),
    splits: isUsable ? Object.fromEntries(stated) : undefined,
  };
}

/** What the dataset's own `dataset.json` or YAML states, or else a YOLO file at its top. */
export async function readManifest(
  folder: string,
  files: string[],
  named?: string,
): Promise<Manifest> {
  const atTop = files.filter(
    (file) => !file.includes('/') && (isManifestName(file) || /\.ya?ml$/i.test(file)),
  );
  const found: Manifest[] = [];
  for (const file of named ? [named] : atTop) {
    const path = join(folder, file);
    const isOurs = file === named || isManifestName(file);
    const data = Object(
      await readData(path).catch((error) =>
        isOurs || /^data\./i.test(file) ? Promise.reject(error) : {},
      ),
    );
    await withFileErrorContext('read', path, async () => {
      if ('names' in data) found.push({ ...fromYolo(data, files), file });
      else if (isOurs && !Array.isArray(data.images) && !data.shapes) {
        const { classes, ...rest } = parseWith(manifestSchema, data);
        const table =
          typeof classes === 'string'
            ? { classTable: classes }
            : classes
              ? { classes: parseClasses(classes) }
              : {};
        found.push({ ...rest, ...table, file });
      }
    });
  }
  const own = found.filter(({ file }) => isManifestName(file!));
  const [first, second] = own.length ? own : found;
  if (second)
    throw new Error(
      `${first.file} and ${second.file} both describe ${folder}. Pass the one to use in place of the folder.`,
    );
  return first ?? {};
}
