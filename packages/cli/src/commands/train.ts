import { getDevice } from '@seg/backend';
import { formatScore } from '@seg/metrics';
import { pickConfig, planOptions } from '@seg/train';
import { withRunDirectory, type RunDirectory, type TrainResult } from '@seg/train/node';
import { startBackend } from '../backend.js';
import type { Printing, Running } from '../common-options.js';
import { parseConfig } from '../config-file.js';
import { noteWarnings } from '../data-argument.js';
import { hashStartingModel, listInputFiles } from '../model-sources.js';
import { note, print } from '../output.js';
import { progressBar } from '../progress.js';
import { stopOnSignals } from '../signals.js';
import {
  configFile,
  gatherConfig,
  storedConfig,
  withChoices,
  withRecipes,
} from '../train-config.js';
import { modelToTrain, openTrainingData } from '../train-model.js';
import type { TrainConfig } from '../train-options.js';
import { showDownload, showTraining } from '../train-progress.js';

interface Options extends TrainConfig, Printing, Running {
  out: string;
  config?: string;
  resume?: boolean;
  overwrite?: boolean;
}

function describe({ steps, best, interrupted, files }: TrainResult): string {
  if (interrupted) return `Stopped at step ${steps}. Add --resume to go on from ${files.last}.`;
  const { f1, iou } = best!.scores;
  return (
    `Trained for ${steps} steps. Best on validation, at step ${best!.step}: ` +
    `F1 ${formatScore(f1)}, IoU ${formatScore(iou)}.\nModel:  ${files.best}\nReport: ${files.report}`
  );
}

async function trainInDirectory(
  directory: RunDirectory,
  folder: string,
  options: Options,
  requested: TrainConfig,
): Promise<void> {
  const stored = parseConfig(directory.config ?? {});
  const edited = await gatherConfig([directory.configFile ?? []].flat(), {});
  const previous = withRecipes(stored, edited);

  const backend = await startBackend(options, { reportsUnusedGpu: true });
  const { data, config: given } = await openTrainingData(
    folder,
    withRecipes(previous, requested),
    directory.checkpoint,
  );
  const counts = Object.entries(data.splits).map(([name, { items }]) => `${items.length} ${name}`);
  const heldOut =
    data.splits.val && !data.stated.includes('val') ? ' (val is held out of train)' : '';
  note(`Data: ${counts.join(', ')}${heldOut}. Masks: ${data.encoding}.`);
  noteWarnings(data.warnings);

  const { config, reason } = await withChoices(given, data);
  if (reason) note(reason);

  const model = await modelToTrain(config, data, directory.checkpoint);
  const configToStore = storedConfig(config);
  // A resumed run needs its starting model only to verify that another path holds the same one.
  const isSameModel = directory.checkpoint && configToStore.model === stored.model;
  const digests = isSameModel ? {} : await hashStartingModel(config);
  const plan = planOptions(pickConfig(config), model, data);
  const bar = progressBar();
  const signal = stopOnSignals(() => {
    bar.stop();
    note('Saving a checkpoint…');
  });
  const runOptions = {
    ...{ ...plan, eager: options.eager, signal, digests },
    config: configToStore,
    title: `${model.settings.architecture} on ${folder}`,
    encoderWeights: config.encoderWeights,
    onDownload: showDownload(),
    callbacks: [showTraining(bar)],
  };
  const result = await directory.train(model, data, runOptions).finally(bar.stop);
  const { precision, count: devices } = getDevice();
  print(options, { ...result, backend, precision, devices }, describe(result));
}

export async function run(dataDirectory: string, options: Options): Promise<void> {
  const { out, resume, overwrite } = options;
  const configFiles = [options.config ?? []].flat();
  const requested = await gatherConfig(configFiles, options);
  const inputFiles = [...configFiles, ...listInputFiles(requested)];
  if (resume) inputFiles.push(configFile(out));
  await withRunDirectory({ out, resume, overwrite, inputFiles }, (directory) =>
    trainInDirectory(directory, dataDirectory, options, requested),
  );
}
