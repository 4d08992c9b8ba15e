import { groupBy } from '@seg/core';
import { classList, type ClassEntry } from '../classes.js';
import { IGNORE } from '../image.js';
import type { MaskEncoding } from '../masks/encoding.js';
import type { MaskSummary } from '../masks/summary.js';
import { BACKGROUND, classKey } from '../match-classes.js';
import { IGNORED_NAME } from './shape.js';

interface NamingOptions {
  /** The classes that the dataset lists. By default, the names that it uses, in alphabetical order. */
  table?: ClassEntry[];
  /** Whether shapes carry their class's number in the table, and not its name. */
  isNumbered?: boolean;
  description: string;
}

function usedClasses(drawn: MaskSummary[], isNumbered?: boolean): ClassEntry[] {
  const names = [...new Set(drawn.flatMap((mask) => mask.names!.slice(1)))];
  const sorted = names
    .filter((name) => classKey(name) !== BACKGROUND)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  return sorted.map((name) =>
    isNumbered ? { name: `class ${name}`, value: Number(name) } : { name },
  );
}

/** The background comes first, and is all that no shape covers. */
export function encodingOfShapes(
  drawn: MaskSummary[],
  { isNumbered, table = usedClasses(drawn, isNumbered), description }: NamingOptions,
): MaskEncoding {
  const byName = groupBy([{ name: BACKGROUND }, ...table], ({ name }) => classKey(name));
  byName.delete(IGNORED_NAME);
  if (byName.size < 2) throw new Error('The annotations hold no shape of any class.');
  const keys = [...byName.keys()];
  const labelOf = (name: string) =>
    classKey(name) === IGNORED_NAME ? IGNORE : keys.indexOf(classKey(name));
  const labels = new Map([BACKGROUND, IGNORED_NAME].map((key) => [key, labelOf(key)]));
  table.forEach(({ name, value }, at) =>
    labels.set(isNumbered ? String(value ?? at) : classKey(name), labelOf(name)),
  );
  const entries = [...byName.values()].map((same: ClassEntry[], at) => {
    const { name, color } = at === 0 ? same.at(-1)! : same[0];
    return { name, color };
  });
  return { classes: classList(entries), labels, description };
}
