import { join, resolve } from 'node:path';
import type { Dataset } from '@seg/data';
import { chooseConfig, pickConfig, recipe } from '@seg/train';
import { mergeConfigs, readConfig } from './config-file.js';
import { isPath } from './model-argument.js';
import type { TrainConfig } from './train-options.js';

/** Merges them in turn, each after the recipe that it names. */
export const withRecipes = (...sources: TrainConfig[]): TrainConfig =>
  mergeConfigs(
    ...sources.flatMap(({ recipe: name, ...rest }) =>
      name === undefined ? rest : [recipe(name), rest],
    ),
  );

/** The files in turn and then the command line. */
export const gatherConfig = async (files: string[], typed: TrainConfig): Promise<TrainConfig> =>
  withRecipes(...(await Promise.all(files.map(readConfig))), typed);

/** With no model named, the network, crop and loss are chosen for the data. */
export async function withChoices(
  config: TrainConfig,
  data: Dataset,
): Promise<{ config: TrainConfig; reason?: string }> {
  if (config.model !== undefined) return { config };
  const choice = await chooseConfig(data, {
    ...pickConfig(config),
    ...(config.encoderWeights && { pretrained: config.pretrained ?? true }),
  });
  return { ...choice, config: { ...config, ...choice.config } };
}

export const configFile = (out: string): string => join(out, 'options.json');

/** The configuration as a run stores it: plain JSON with absolute paths, to resume from any directory. */
export function storedConfig({
  model,
  define,
  classTable,
  encoderWeights,
  ...rest
}: TrainConfig): TrainConfig {
  const paths = {
    model: model && isPath(model) ? resolve(model) : model,
    define: define?.map((path) => resolve(path)),
    classTable: classTable && resolve(classTable),
    encoderWeights: encoderWeights && resolve(encoderWeights),
  };
  return JSON.parse(JSON.stringify({ ...paths, ...rest })) as TrainConfig;
}
