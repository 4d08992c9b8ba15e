import { readFile } from 'node:fs/promises';
import { rules, validateOptions } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import { loadPretrained, pretrainedRepo, type HubOptions, type Model } from '@seg/models';

export interface PretrainedOptions {
  /** A local copy of timm's `model.safetensors` for the encoder, in place of the hub's; or one for each encoder. */
  encoderWeights?: string | string[];
  /** Where downloads are kept: by default, the Hugging Face cache under `HF_HOME`. */
  cacheFolder?: string;
  onDownload?: HubOptions['onProgress'];
}

/** Loads ImageNet weights into every encoder: from a local file that fits it, the cache, or else the hub. */
export async function pretrain(model: Model, options: PretrainedOptions = {}): Promise<void> {
  validateOptions('pretrain', options, {
    encoderWeights: rules.union(rules.string, rules.array(rules.string)),
    cacheFolder: rules.string,
    onDownload: rules.function,
  });
  const { encoderWeights = [], cacheFolder, onDownload } = options;
  const paths = [encoderWeights].flat();
  const action = `load the weights of ${pretrainedRepo(model)} from`;
  const load = async () =>
    loadPretrained(model, await Promise.all(paths.map((path) => readFile(path))), {
      cacheFolder,
      onProgress: onDownload,
    });
  await (paths.length > 0 ? withFileErrorContext(action, paths.join(', '), load) : load());
}
