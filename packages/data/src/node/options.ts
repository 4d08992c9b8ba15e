import { pickOptions } from '@seg/core';
import type { Classes } from '../classes.js';
import type { Roles } from '../layout/place.js';
import type { OnProgress } from './each-file.js';
import type { Format } from './formats.js';
import { DATASET_OPTION_RULES } from './option-rules.js';

/** Each is needed only where a dataset can be read in two ways, and the error then names it. */
export interface DatasetOptions extends Roles {
  /** The classes to read the labels as, such as a model's. By default, the dataset's own. */
  classes?: Classes;
  /** The mask value of pixels that are not labelled. */
  ignore?: number;
  format?: Format;
  /** The path of a file that lists the classes. */
  classTable?: string;
  /** What counts in a palette PNG. */
  palette?: 'index' | 'color';
  /** What to do with a photo that has no labels. */
  unlabelled?: 'skip' | 'background';
  /** Of lines in LabelMe and CVAT files, in pixels: 10 by default. */
  lineWidth?: number;
  /** How many bits photos of more than 8 use. By default, as many as the brightest pixel needs. */
  bits?: number;
  onProgress?: OnProgress;
}

/** Extracts the options of `openDataset` from a wider object, such as a training configuration. */
export const pickDatasetOptions = (options: DatasetOptions): DatasetOptions =>
  pickOptions<DatasetOptions>(options, DATASET_OPTION_RULES);
