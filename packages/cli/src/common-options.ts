import { parseSeverity } from '@seg/measure';
import { Option } from 'commander';
import {
  classes,
  degrees,
  names,
  notNegative,
  numbers,
  option,
  positive,
  repeated,
  setting,
  size,
  whole,
} from './arguments.js';

const BACKENDS = ['auto', 'xla', 'node-gpu', 'node', 'webgpu', 'onnx', 'wasm'] as const;
const PRECISIONS = ['auto', 'fp32', 'bf16'] as const;

export interface Printing {
  json?: boolean;
}

export interface Running {
  backend: (typeof BACKENDS)[number];
  /** A command without this option runs in fp32. */
  precision?: (typeof PRECISIONS)[number];
  /** The number of data-parallel replicas. */
  devices?: number;
  eager?: boolean;
}

export interface Defining {
  /** Source files of the user's own architectures. */
  define?: string[];
}

export const defineOption = (): Option =>
  option('--define <file>', 'a source file of your own architecture; may be repeated', repeated);

export const tileOption = (): Option =>
  option('--tile <n-or-hxw>', 'the most that is predicted in one piece', size);

/** What may replace a saved model's own settings. */
export const predicting = (): Option[] => [
  defineOption(),
  option('--resize <n-or-hxw>', 'scale photos first, to this longer side or this size', size),
  option('--resize-factor <x>', 'scale every image by this factor, in place of --resize', positive),
  tileOption(),
  option('--overlap <px>', 'the least that tiles share (default: 32)', whole(0)),
  new Option('--flip', 'average with the photo mirrored left to right'),
  new Option('--flip-vertical', 'and top to bottom'),
  option('--scales <numbers>', 'average over these, such as 0.75,1,1.25', numbers),
];

export const measuring = (): Option[] => [
  option('--mm-per-pixel <x>', "the scale (default: a GeoTIFF's own, else pixels)", positive),
  option('--road-direction <degrees>', '0 runs left to right, 90 up the picture', degrees),
  option(
    '--severity <preset-or-limits>',
    'by width only: ltpp, astm-d6433, astm-d5340, or "fine<3,wide<=10,severe"',
    parseSeverity,
  ),
  option(
    '--cracks <names>',
    'the classes to measure as cracks, or none (default: by their names)',
    names,
  ),
  new Option('--regions', 'outline the cracks too, as other classes are'),
  option('--min-pixels <n>', 'smaller patches are only counted (default: 10)', whole(1)),
];

export const toleranceOption = (): Option =>
  option('--tolerance <px>', 'that precision, recall and F1 allow', notNegative);

export const scoring = (): Option[] => [
  ignoreOption(),
  toleranceOption(),
  new Option('--all-metrics', 'add boundary IoU and clDice; from a model, ODS and OIS too'),
];

export const backendOption = (): Option =>
  new Option('--backend <name>', 'what runs the model').choices(BACKENDS).default('auto');

export const running = (): Option[] => [
  backendOption(),
  new Option('--precision <name>', 'bf16 is mixed precision; auto uses it where it is faster')
    .choices(PRECISIONS)
    .default('auto'),
  new Option('--eager', 'run op by op instead of compiled, for debugging'),
];

/** For the commands that train. */
export const createDevicesOption = (): Option =>
  option('--devices <n>', 'split each batch across this many devices (default: 1)', whole(1));

export const classesOption = (): Option =>
  option('--classes <n-or-names>', 'their number, or their names: background,crack', classes);

export const ignoreOption = (): Option =>
  option('--ignore <value>', 'the mask value of pixels that are not labelled', whole(0));

/** For datasets that can be read in two ways. */
export const layoutOptions = (): Option[] => [
  new Option('--images <folder>', 'where the photos are; may hold *'),
  new Option('--masks <folder>', 'where the masks or annotation files are; may hold *'),
  new Option('--class-table <file>', 'the file that lists the classes'),
  new Option('--palette <part>', 'what counts in a palette PNG').choices(['index', 'color']),
  new Option('--unlabelled <choice>', 'for photos with no labels').choices(['skip', 'background']),
  option('--line-width <px>', 'of lines in LabelMe and CVAT files (default: 10)', positive),
  new Option('--format <name>', 'of the labels').choices([
    'masks',
    'labelme',
    'coco',
    'yolo',
    'cvat',
  ]),
];

export const setOption = (): Option =>
  option('--set <key=value>', 'an option of the architecture; may be repeated', setting);

/** Throws if one of `flags` has a value, which the command would ignore for `subject`. */
export function assertFlagsUnset(flags: object, subject: string): void {
  const [name] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (name === undefined) return;
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new Error(`--${flag} does not apply to ${subject}.`);
}
