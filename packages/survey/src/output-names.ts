import type { ClassInfo } from '@seg/data';
import type { Outputs } from './results.js';

/** Stored in the paths of manifests, so they must never change. */
export const PREDICT_OWNER = 'predict';
export const MEASURE_OWNER = 'measure';

export const RESULT_DIRECTORIES = [
  'masks',
  'overlays',
  'features',
  'probabilities',
  'frames',
  'records',
];

export const REPORT_FILES = [
  'report.html',
  'images.csv',
  'cracks.csv',
  'regions.csv',
  'survey.geojson',
];

export const getRecordFile = (name: string): string => `records/${name}.json`;

export const getTileDirectory = (name: string): string => `overlays/${name}.tiles`;

/** The probability maps of an image that is not streamed: one for two classes, else one per class. */
export const listProbabilityFiles = (name: string, classes: ClassInfo[]): string[] =>
  (classes.length === 2 ? [name] : classes.map((_, label) => `${name}/${label}`)).map(
    (stem) => `probabilities/${stem}.png`,
  );

export const listOutputFiles = (outputs: Outputs): string[] =>
  [
    outputs.mask,
    outputs.overlay,
    outputs.frames,
    outputs.features,
    outputs.probabilities,
    outputs.detail?.tiles.map((tile) => `${outputs.detail!.folder}/${tile}.jpg`),
  ].flatMap((files) => files ?? []);

/** Whether `file` is at a path that the results of the input `name` may have. */
export const isResultFile = (file: string, name: string): boolean =>
  !file.split(/[/\\]/).includes('..') &&
  RESULT_DIRECTORIES.some((directory) =>
    ['.', '/'].some((separator) => file.startsWith(`${directory}/${name}${separator}`)),
  );
