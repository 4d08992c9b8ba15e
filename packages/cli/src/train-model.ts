import { readFile } from 'node:fs/promises';
import type { Dataset } from '@seg/data';
import type { FolderDataset } from '@seg/data/node';
import { createModel, decodeSettings, withClasses, type Model } from '@seg/models';
import { openData } from './data-argument.js';
import { architectureFrom, isSaved, savedModel } from './model-argument.js';
import type { TrainConfig } from './train-options.js';

async function startingPoint(
  config: TrainConfig,
  { classes, channels }: Dataset,
  checkpoint?: string,
): Promise<Model> {
  const given = config.model!;
  const { set, seed, resize, ignore, pretrained, encoderWeights } = config;
  if (pretrained === false && encoderWeights)
    throw new Error('Pass --encoder-weights or --no-pretrained, not both.');
  if (!isSaved(given)) {
    return createModel(await architectureFrom(given, config), {
      classes,
      channels,
      options: set,
      seed,
      resize,
      ignore,
      pretrained,
    });
  }
  if (pretrained || encoderWeights)
    throw new Error(
      'ImageNet weights would replace what the saved model has learnt. Leave them out.',
    );
  // A resumed run does not need the model that it began from.
  const saved = await savedModel(checkpoint ?? given, config);
  const model = withClasses(saved, classes, { seed });
  saved.dispose();
  Object.assign(
    model.settings,
    resize !== undefined && { resize },
    ignore !== undefined && { ignore },
  );
  // Names that the user listed are never defaults, even where they equal those.
  if (Array.isArray(config.classes))
    model.settings.classes.forEach((entry, label) => (entry.name = classes[label].name));
  return model;
}

/** A new model, or a saved one to fine-tune, with the chosen layers frozen. */
export async function modelToTrain(
  config: TrainConfig,
  data: Dataset,
  checkpoint?: string,
): Promise<Model> {
  const model = await startingPoint(config, data, checkpoint);
  model.freeze(...(config.freeze ?? []));
  return model;
}

/**
 * Opens the dataset of a run. A saved model's ignore value is applied if that value would
 * otherwise be the one class that the model lacks; the returned configuration then includes it.
 */
export async function openTrainingData(
  directory: string,
  config: TrainConfig,
  checkpoint?: string,
): Promise<{ data: FolderDataset; config: TrainConfig }> {
  const data = await openData(directory, config);
  const { model = '' } = config;
  if (checkpoint || config.ignore !== undefined || !isSaved(model)) return { data, config };
  // `modelToTrain` reports a model that cannot be read.
  const settings = await readFile(model)
    .then(decodeSettings)
    .catch(() => undefined);
  const isIgnoreValueAClass =
    data.classes.length - 1 === settings?.classes.length &&
    data.classes.some(({ value }, label) => (value ?? label) === settings.ignore);
  if (!isIgnoreValueAClass) return { data, config };
  return openTrainingData(directory, { ...config, ignore: settings.ignore });
}
