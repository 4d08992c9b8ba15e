import { join } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import type { SplitName } from '../../dataset.js';
import { indexFiles } from '../../layout/file-index.js';
import { readList, type ListLine } from '../../layout/lists.js';
import { folderOf, followPath, withoutExtension } from '../../layout/paths.js';
import { matcher } from '../../layout/place.js';
import { brief, counted, fault, warning, type Problem } from '../../problem.js';
import { readText } from '../files.js';
import type { Source } from '../sample-files.js';
import type { Context, Found } from './context.js';

/** For each split, list files and folders. */
export type Members = Map<SplitName, string[]>;

const MOST_LINES = 10;

const isListName = (path: string): boolean => /\.(txt|lst|list|csv)$/i.test(path);

/** The source that a line of a list means, or why there is none. */
function sourceOfLine(
  { files }: ListLine,
  split: SplitName,
  found: Found,
  byImage: Map<string, Source[]>,
): Source | string {
  const [images = [], masks] = files;
  if (masks && found.format === 'masks') {
    // The mask may come first.
    const isSwapped = byImage.get(masks[0])?.[0].labels === images[0];
    const [photos, labels] = isSwapped ? [masks, images] : [images, masks];
    if (photos.length === 1 && labels.length === 1 && photos[0] !== labels[0])
      return { image: photos[0], labels: labels[0] };
  }
  const known = images.flatMap((image) => byImage.get(image) ?? []);
  const ofSplit = known.filter((source) => source.split === split);
  const [first, second] = ofSplit.length ? ofSplit : known;
  if (second) return `could be ${first.image} or ${second.image}`;
  return first ?? (images.length ? 'has no labels' : 'is not here');
}

/** Gives sources the splits that lists, or the dataset's own file, state. */
export async function applyMembers(
  context: Context,
  found: Found,
  members: Members,
): Promise<Found> {
  if (members.size === 0) return found;
  const byImage = Map.groupBy(found.sources, ({ image }) => image);
  const embedded = found.sources.filter(({ image, labels }) => image === labels);
  for (const source of embedded) byImage.set(withoutExtension(source.image), [source]);
  const index = embedded.length
    ? indexFiles([...context.pictures, ...embedded.map(({ image }) => withoutExtension(image))])
    : context.index;
  const listed = new Map<string, Source>();
  const named = new Set<string>();
  const problems: Problem[] = [];
  const add = (source: Source, split: SplitName) =>
    listed.set(`${split} ${source.image}`, { ...source, split });

  for (const [split, places] of members) {
    for (const place of places) {
      if (!isListName(place)) {
        const isInside = matcher(place);
        const inside = found.sources.filter(({ image }) => isInside(image));
        for (const file of context.pictures.filter(isInside)) named.add(file);
        if (inside.length === 0)
          problems.push(fault(`${place}, which is stated as ${split}, holds no labelled photo.`));
        for (const source of inside) add(source, split);
        continue;
      }
      const path = join(context.folder, followPath('', place));
      const faults: string[] = [];
      for (const line of readList(
        await withFileErrorContext('read', path, () => readText(path)),
        folderOf(place),
        index,
      )) {
        const source = sourceOfLine(line, split, found, byImage);
        if (typeof source !== 'string') add(source, split);
        else if (source === 'has no labels' && context.settings.unlabelled === 'skip') continue;
        else faults.push(`Line ${line.number} of ${place} names ${line.text}, which ${source}.`);
      }
      const more = faults.splice(MOST_LINES).length;
      if (more) faults.push(`${place} has ${counted(more, 'more such line')}.`);
      problems.push(...faults.map((message) => fault(message, place)));
    }
  }

  const used = new Set([...listed.values()].flatMap(({ image, labels }) => [image, labels]));
  const rest = found.sources.filter(
    ({ image, labels }) =>
      !used.has(image) && !(found.format === 'masks' && labels && used.has(labels)),
  );
  // What no list names is training data, unless that has a list too.
  const isKept = ({ split = 'train' }: Source) => !members.has(split);
  const left = rest.filter((source) => !isKept(source)).map(({ image }) => image);
  if (left.length)
    problems.push(
      warning(
        `Left out, being in no list: ${counted(left.length, 'labelled photo')} (${brief(left, 3)}).`,
      ),
    );
  const matters = (file?: string) => !used.has(file) && (!members.has('train') || named.has(file!));
  return {
    ...found,
    sources: [...listed.values(), ...rest.filter(isKept)],
    unlabelled: found.unlabelled.filter(matters),
    problems: [
      ...found.problems.filter(({ file }) => found.format !== 'masks' || matters(file)),
      ...problems,
    ],
  };
}
