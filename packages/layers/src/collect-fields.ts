import { SegError } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';

type Entry = [name: string, field: unknown];

const isPlainObject = (field: object): boolean => Object.getPrototypeOf(field) === Object.prototype;

/** The named children of any container other than a module, an array or a plain object. */
function getOtherEntries(field: object, isModule: (field: unknown) => boolean): Entry[] {
  if (field instanceof Set) return Object.entries([...field]);
  if (field instanceof Map) {
    const hasName = ([key]: unknown[]) => ['string', 'number', 'boolean'].includes(typeof key);
    return [...field].filter(hasName).map(([key, value]) => [String(key), value]);
  }
  if (field instanceof tf.Tensor || ArrayBuffer.isView(field)) return [];
  // Unrelated objects, such as a logger or a dataset, are not searched.
  const holdsWeights = () =>
    Object.values(field)
      .flat(2)
      .some((value) => isModule(value) || value instanceof tf.Variable);
  const isContainer = !Object.getPrototypeOf(field) || 'forward' in field || holdsWeights();
  return isContainer ? Object.entries(field) : [];
}

/**
 * The fields under `root`, at any depth, that satisfy `isMatch`, by their dotted paths.
 *
 * A field with several paths, such as a shared layer, is listed under the first. Paths through
 * modules, arrays and plain objects come before all others, so a `Map` that only indexes layers
 * does not determine their names in model files.
 */
export function collectFields<Match>(
  root: object,
  isModule: (field: unknown) => boolean,
  isMatch: (field: unknown) => field is Match,
): Map<string, Match> {
  const matches = new Map<string, Match>();
  const visited = new Set<unknown>([root]);
  const deferred: [prefix: string, container: object][] = [];

  function visitEntries(prefix: string, entries: Entry[]): void {
    for (const [name, field] of entries) {
      if (typeof field !== 'object' || field === null || visited.has(field)) continue;
      visited.add(field);
      const path = prefix + name;
      if (isMatch(field)) {
        if (matches.has(path)) {
          throw new SegError(
            'SEG_INVALID_MODEL',
            `Two fields of ${root.constructor.name} have the path "${path}". Rename one of their keys.`,
          );
        }
        matches.set(path, field);
      }
      if (isModule(field) || Array.isArray(field) || isPlainObject(field))
        visitEntries(`${path}.`, Object.entries(field));
      else deferred.push([`${path}.`, field]);
    }
  }

  visitEntries('', Object.entries(root));
  // The loop also reaches the containers that it appends.
  for (const [prefix, container] of deferred)
    visitEntries(prefix, getOtherEntries(container, isModule));
  return matches;
}
