import { resolve } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import { isNamedAsTable, parseClassTable } from '../../class-table.js';
import type { ClassEntry } from '../../classes.js';
import type { FileIndex } from '../../layout/file-index.js';
import { stemOf, withoutExtension } from '../../layout/paths.js';
import { classKey } from '../../match-classes.js';
import { readText } from '../files.js';
import { parseClasses, readData } from './manifest.js';

export interface Table {
  file?: string;
  entries: ClassEntry[];
}

const isData = (file: string) => /\.(json|ya?ml)$/i.test(file);

async function readEntries(path: string): Promise<ClassEntry[] | undefined> {
  if (!isData(path))
    return withFileErrorContext('read', path, async () => parseClassTable(await readText(path)));
  const data = Object(await readData(path));
  return withFileErrorContext('read', path, async () =>
    parseClasses(data.classes ?? data.names ?? data),
  );
}

export async function readTable(path: string): Promise<Table> {
  const entries = await readEntries(path);
  if (!entries) throw new Error(`${path} is not a table of classes.`);
  return { file: path, entries };
}

export const isTableFile = (file: string, pictures: FileIndex): boolean =>
  isNamedAsTable(isData(file) ? `${withoutExtension(file)}.txt` : file) &&
  !pictures.named(stemOf(file)).length;

/** The class table among a dataset's files. Several must agree, and the fullest is taken. */
export async function findTable(folder: string, files: string[]): Promise<Table | undefined> {
  const tables: Table[] = [];
  for (const file of files) {
    const reading = readEntries(resolve(folder, file));
    // JSON and YAML of such a name hold all manner of things.
    const entries = await (isData(file) ? reading.catch(() => undefined) : reading);
    if (entries) tables.push({ file, entries });
  }
  const kinds = Map.groupBy(tables, ({ entries }) =>
    entries.map(({ name, value }, at) => `${value ?? at} ${classKey(name)}`).join(),
  );
  const [first, second] = [...kinds.values()].map(([{ file }]) => file);
  if (second)
    throw new Error(
      `${first} and ${second} list different classes. Choose one with --class-table.`,
    );
  return tables.find(({ entries }) => entries[0]?.color) ?? tables[0];
}

/** Refuses a table that gives two classes one id or one colour. */
export function checkTable({ file, entries }: Table): void {
  for (const keyOf of [
    ({ value }: ClassEntry) => value?.toString(),
    ({ color }: ClassEntry) => color?.join(', '),
  ]) {
    const clash = [...Map.groupBy(entries, keyOf)].find(
      ([key, same]) => key !== undefined && same.length > 1,
    );
    if (clash)
      throw new Error(
        `${file} gives both ${clash[1][0].name} and ${clash[1][1].name} the value ${clash[0]}.`,
      );
  }
}
