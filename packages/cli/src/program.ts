import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import {
  names,
  notNegative,
  numbers,
  option,
  positive,
  seedList,
  size,
  whole,
} from './arguments.js';
import {
  backendOption,
  classesOption,
  createDevicesOption,
  defineOption,
  ignoreOption,
  layoutOptions,
  measuring,
  predicting,
  running,
  scoring,
  setOption,
  toleranceOption,
} from './common-options.js';
import { withReadyMade } from './ready-made.js';
import { trainOptions } from './train-options.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

type Action = (...args: never[]) => Promise<void>;

/** A command's code is loaded only when it runs, so that help and mistakes answer at once. */
export function program(): Command {
  const seg = new Command('seg')
    .description('Semantic segmentation: photos to masks')
    .version(version);

  function command(
    usage: string,
    description: string,
    load: () => Promise<{ run: Action }>,
    options: Option[] = [],
  ): void {
    const added = seg.command(usage).description(description);
    for (const each of options) added.addOption(each);
    added.registeredArguments.find((each) => /model$/.test(each.name()))?.argParser(withReadyMade);
    added.option('--json', 'print the result as one JSON value');
    added.action(async (...args) => (await load()).run(...(args as never[])));
  }

  const shape = () => [
    classesOption(),
    option('--size <n-or-hxw>', 'of the image', size).default(256),
    setOption(),
    defineOption(),
  ];

  const reading = () => [classesOption(), ignoreOption(), ...layoutOptions()];
  const writing = () => [
    new Option('--out <dir>', 'the folder for the results').makeOptionMandatory(),
    new Option('--overwrite', "replace this command's earlier results, but no other file"),
  ];
  const every = () =>
    option('--every <seconds>', "between a video's frames; 0 takes all (default: 1)", notNegative);

  command(
    'setup',
    'install the native runtimes for this machine',
    () => import('./commands/setup.js'),
    [
      new Option('--libtensorflow <dir>', 'build against this libtensorflow, or "conda-forge"'),
      new Option('--runtime <name>', 'install only this runtime').choices([
        'tfjs-node',
        'tfjs-node-gpu',
        'xla',
        'webgpu',
      ]),
    ],
  );
  command(
    'doctor',
    'say what works, and how to fix the rest',
    () => import('./commands/doctor.js'),
  );
  command(
    'check <data>',
    'say how a dataset is read, and what is wrong with it',
    () => import('./commands/check.js'),
    [
      new Option('--out <file-or-dir>', 'for the contact sheet (default: a temporary folder)'),
      new Option('--overwrite', 'replace an earlier sheet'),
      ...reading(),
    ],
  );
  command(
    'convert <data-or-video>',
    'write any dataset as images and masks, or a video as frames',
    () => import('./commands/convert.js'),
    [
      ...writing(),
      option('--tile <n-or-hxw>', 'cut into tiles of this size', size),
      new Option('--drop-empty', 'leave out what shows only background'),
      option(
        '--split <numbers>',
        'shares of train, val and test, by source photo: 80,10,10',
        numbers,
      ),
      every(),
      ...reading(),
    ],
  );
  command(
    'prelabel <input...>',
    'draft labels for a person to correct',
    () => import('./commands/prelabel.js'),
    [
      ...writing(),
      new Option('--format <name>', 'of the drafts').choices(['png', 'labelme']).default('png'),
      option(
        '--model <file>',
        'draft with this model, not with the filter for cracks',
        withReadyMade,
      ),
      option('--radius <px>', "the filter's (default: a fifth of the shorter side)", positive),
      option(
        '--threshold <x>',
        "the filter's, in deviations of the surface's grain (default: 1.25)",
        positive,
      ),
      every(),
      ...predicting(),
      ...running(),
    ],
  );
  command(
    'train <data>',
    'train on a folder of labelled photos',
    () => import('./commands/train.js'),
    [
      new Option('--out <run>', 'the folder for checkpoints, log and report').makeOptionMandatory(),
      ...trainOptions(),
      new Option('--config <file>', 'a YAML or JSON file of the options above, less --out'),
      new Option('--resume', "go on from the run's last checkpoint"),
      new Option('--overwrite', "replace the run's results").conflicts('resume'),
      ...running(),
      createDevicesOption(),
    ],
  );
  command(
    'compare <grid> <data>',
    'train and score every variant in a YAML file, under one budget',
    () => import('./commands/compare.js'),
    [
      ...writing(),
      option('--seeds <numbers>', 'each variant runs once with each, such as 0,1,2', seedList),
      new Option('--split <name>', 'that is scored (default: test, if there is one, else val)'),
      toleranceOption(),
      new Option('--queue <address>', 'hand the runs to workers: redis://host:6379'),
      ...trainOptions().filter((each) => each.name() !== 'seed'),
      ...running(),
      createDevicesOption(),
    ],
  );
  command(
    'recipe [name]',
    "print a paper's training options, or list the recipes",
    () => import('./commands/recipe.js'),
  );
  command('eval <model> <data>', 'score a model on a dataset', () => import('./commands/eval.js'), [
    new Option('--split <name>', 'train, val, test or all (default: test, if there is one)'),
    ...scoring(),
    ...layoutOptions(),
    ...predicting(),
    ...running(),
  ]);
  command(
    'score <predicted> <truth>',
    'score two folders of masks',
    () => import('./commands/score.js'),
    [classesOption(), ...scoring()],
  );
  command(
    'predict <model> <input...>',
    'photos, GeoTIFFs and videos to masks, overlays, measurements and a report',
    () => import('./commands/predict.js'),
    [
      ...writing(),
      option('--features <names>', 'also draw the feature maps of these layers', names),
      new Option('--levels', "also draw each decoder level's prediction"),
      new Option('--probabilities', "also write each class's probability"),
      ...predicting(),
      ...measuring(),
      new Option('--no-measure', 'leave out cracks and regions'),
      new Option('--queue <address>', 'hand the files to workers: redis://host:6379'),
      ...running(),
    ],
  );
  command(
    'measure <mask...>',
    'measure cracks and regions in masks',
    () => import('./commands/measure.js'),
    [
      new Option('--out <dir>', 'also write tables and a report here'),
      new Option('--overwrite', 'replace earlier results'),
      ...measuring(),
      classesOption(),
      ignoreOption(),
    ],
  );
  command(
    'worker',
    'take the jobs of predict --queue and compare --queue',
    () => import('./commands/worker.js'),
    [
      new Option('--queue <address>', 'such as redis://host:6379').makeOptionMandatory(),
      new Option('--root <dir>', 'it writes only under this folder').makeOptionMandatory(),
      option(
        '--lock-seconds <n>',
        'until the job of a dead worker goes to another (default: 15)',
        whole(1),
      ),
      defineOption(),
      ...running(),
      createDevicesOption(),
    ],
  );
  command(
    'export <model>',
    'write a model as ONNX, in float32 or int8',
    () => import('./commands/export.js'),
    [
      new Option('--out <file>', 'the .onnx file').makeOptionMandatory(),
      new Option('--overwrite', 'replace an earlier one'),
      option('--size <n-or-hxw>', "of the tiles that it takes (default: the model's)", size),
      new Option('--int8', 'quantise it; needs --calibrate'),
      new Option('--calibrate <data>', 'the dataset that it was trained on'),
      option(
        '--max-loss <iou>',
        'layers stay in float until IoU moves less than this (default: 0.003)',
        positive,
      ),
      new Option('--symmetric', 'the int8 that TensorRT needs, which is slow on ONNX Runtime'),
      defineOption(),
      ignoreOption(),
      ...layoutOptions(),
      backendOption(),
    ],
  );
  command(
    'summary <id-or-model>',
    "list a network's layers",
    () => import('./commands/summary.js'),
    [...shape(), option('--depth <n>', 'of the layers shown', whole(1)).default(1)],
  );
  command(
    'bench <id-or-model>',
    'time a training step or a prediction',
    () => import('./commands/bench.js'),
    [
      new Option('--mode <mode>', 'what to time').choices(['train', 'infer']).default('infer'),
      ...shape(),
      option('--batch <n>', 'images at a time (default: 4 to train, 1 to infer)', whole(1)),
      option(
        '--repeats <n>',
        'timed runs, after two to warm up (default: 3 to train, 9 to infer)',
        whole(1),
      ),
      ...running(),
      createDevicesOption(),
    ],
  );
  return seg;
}
