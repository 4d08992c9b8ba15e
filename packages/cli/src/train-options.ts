import type { DatasetOptions } from '@seg/data/node';
import type { Config } from '@seg/train';
import { Option } from 'commander';
import {
  names,
  notNegative,
  numbers,
  option,
  positive,
  setting,
  size,
  whole,
} from './arguments.js';
import {
  classesOption,
  defineOption,
  ignoreOption,
  layoutOptions,
  setOption,
  tileOption,
  type Defining,
} from './common-options.js';
import { withReadyMade } from './ready-made.js';

/** What a configuration file may hold: the options that shape a run. */
export interface TrainConfig extends Config, Defining, Omit<DatasetOptions, 'onProgress'> {
  recipe?: string;
  encoderWeights?: string;
  freeze?: string[];
}

export const trainOptions = (): Option[] => [
  new Option('--recipe <name>', "start from a paper's options; `seg recipe` lists them"),
  option(
    '--model <id-or-file>',
    'an architecture, its source file, or a model to fine-tune (default: chosen for the data)',
    withReadyMade,
  ),
  setOption(),
  defineOption(),
  new Option('--pretrained', 'start the encoder from ImageNet weights (default: for d2net)'),
  new Option('--no-pretrained', 'start it from random weights'),
  new Option('--encoder-weights <file>', "timm's model.safetensors, in place of the download"),
  option('--freeze <names>', 'layers to leave as they are, such as encoder', names),
  option('--steps <n>', 'stop after this many steps', whole(1)),
  option('--epochs <n>', 'or this many crops of each photo', positive),
  option('--minutes <n>', 'or this many minutes (default: 10)', positive),
  option('--size <n-or-hxw>', 'of the training crops', size),
  option('--resize <n-or-hxw>', 'scale photos first, to this longer side or this size', size),
  option('--batch <n>', 'crops in a step', whole(1)),
  new Option(
    '--mosaic',
    'lay them side by side as one image (default: for small crops of two classes)',
  ),
  new Option('--no-mosaic', 'keep them apart'),
  tileOption(),
  option('--seed <n>', 'for weights, order and augmentation (default: 0)', whole(0)),
  new Option(
    '--loss <sum>',
    'such as dice+0.5*focal (default: cross-entropy+dice, with class weights if more than two classes are imbalanced)',
  ),
  option(
    '--head-weights <numbers>',
    'of the main head and the auxiliary ones, such as 1,0.4',
    numbers,
  ),
  new Option('--optimizer <name>', '(default: adamw)').choices(['sgd', 'adam', 'adamw']),
  option(
    '--rate <x>',
    'the learning rate (default: 0.003 for most networks; 0.01 with sgd)',
    positive,
  ),
  option('--weight-decay <x>', '(default: 0.01 for adamw, else 0)', notNegative),
  new Option('--schedule <name>', '(default: cosine)').choices([
    'cosine',
    'polynomial',
    'exponential',
    'constant',
  ]),
  option('--warmup <share>', 'of the run (default: 0.05)', notNegative),
  option('--augment <key=value>', 'such as flip=false; may be repeated', setting),
  option('--validate-every <steps>', '(default: about a tenth of the time)', whole(1)),
  classesOption(),
  ignoreOption(),
  ...layoutOptions(),
];
