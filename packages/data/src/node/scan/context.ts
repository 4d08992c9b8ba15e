import type { ClassEntry } from '../../classes.js';
import type { FileIndex } from '../../layout/file-index.js';
import type { Problem } from '../../problem.js';
import type { Format } from '../formats.js';
import type { DatasetOptions } from '../options.js';
import type { Source } from '../sample-files.js';
import type { Manifest } from './manifest.js';
import type { Memory } from './memory.js';

/** What every part of a scan may look at. */
export interface Context {
  folder: string;
  /** All that the folder holds, less its lists and class tables. */
  files: string[];
  pictures: string[];
  index: FileIndex;
  /** The caller's options, over those of the dataset's own file. */
  settings: Omit<DatasetOptions, 'classes'> & Pick<Manifest, 'splits'>;
  memory: Memory;
}

/** The labels of one format that a folder holds. */
export interface Found {
  format: Format;
  sources: Source[];
  /** Photos with no labels. */
  unlabelled: string[];
  problems: Problem[];
  /** Those that the annotation files list. */
  classes?: ClassEntry[];
}
