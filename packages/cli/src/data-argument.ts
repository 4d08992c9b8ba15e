import { counted, joinSplits, splitNamed, type Problem, type Split } from '@seg/data';
import {
  openDataset,
  pickDatasetOptions,
  type DatasetOptions,
  type FolderDataset,
} from '@seg/data/node';
import type { ModelSettings } from '@seg/models';
import { note } from './output.js';
import { counting } from './progress.js';

const MOST_WARNINGS = 3;

export const openData = (folder: string, options: DatasetOptions): Promise<FolderDataset> =>
  counting((onProgress) => openDataset(folder, { ...pickDatasetOptions(options), onProgress }));

/** Read as the data that a model was trained on was. */
export const openDataFor = (
  { classes, ignore, bits }: ModelSettings,
  folder: string,
  options: DatasetOptions,
) => openData(folder, { ignore, ...options, classes, bits });

export function noteWarnings(warnings: Problem[]): void {
  for (const { message } of warnings.slice(0, MOST_WARNINGS)) note(`warning: ${message}`);
  const more = warnings.length - MOST_WARNINGS;
  if (more > 0) note(`seg check shows ${counted(more, 'more warning')}.`);
}

export function chooseSplit({ splits, stated }: FolderDataset, asked?: string): [string, Split] {
  const name = asked ?? (splits.test ? 'test' : stated.length && splits.val ? 'val' : 'all');
  if (name === 'all') return [name, joinSplits(Object.values(splits))];
  const known = splitNamed(name);
  if (known && splits[known]) return [known, splits[known]];
  throw new Error(
    `The dataset has no split "${name}". It has: ${Object.keys(splits).join(', ')}, all.`,
  );
}
