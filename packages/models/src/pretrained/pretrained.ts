import { groupBy, rules, SegError, validateArgument } from '@seg/core';
import { findPublishedWeights, type Published } from '../encoders/encoder.js';
import { BYTES } from '../file/file-rules.js';
import { assignWeights } from '../file/weights.js';
import type { Model } from '../model.js';
import { validateModel } from '../validate.js';
import { downloadWeights } from '#download-weights';
import type { HubOptions } from './hub.js';
import { convertTimmWeights } from './timm.js';

function getPublishedWeights({ network, definition }: Model): Published[] {
  const published = findPublishedWeights(network);
  if (published.length > 0) return published;
  throw new SegError(
    'SEG_UNSUPPORTED',
    `There are no ImageNet weights for this ${definition.name}: its encoder is not a ResNet, MobileNetV2 or MobileViT.`,
  );
}

/** The repository on the Hugging Face hub that holds ImageNet weights for the model's first encoder. */
export function pretrainedRepo(model: Model): string {
  validateModel('pretrainedRepo', model);
  return getPublishedWeights(model)[0].repo;
}

/**
 * Loads ImageNet weights into every encoder that has published ones, or into none if that fails.
 *
 * @param files The bytes of timm's `model.safetensors`, or an array of several. Each is loaded into
 * all the encoders that it fits. The weights of any other encoder come from the hub.
 */
export async function loadPretrained(
  model: Model,
  files: Uint8Array | Uint8Array[] = [],
  hubOptions: HubOptions = {},
): Promise<void> {
  validateModel('loadPretrained', model);
  validateArgument('loadPretrained', 'files', files, rules.union(BYTES, rules.array(BYTES)));
  const encoders = getPublishedWeights(model);
  const encodersByRepo = groupBy(encoders, ({ repo }) => repo);
  const convertedByRepo = new Map<string, ReturnType<typeof convertTimmWeights>[]>();
  function convertFile(repo: string, bytes: Uint8Array): void {
    // The model normalizes its input for the first encoder.
    const convert = (encoder: Published) =>
      convertTimmWeights(encoder, bytes, encoders[0].normalization);
    convertedByRepo.set(repo, encodersByRepo.get(repo)!.map(convert));
  }

  for (const bytes of Array.isArray(files) ? files : [files]) {
    const errors: unknown[] = [];
    for (const repo of encodersByRepo.keys()) {
      try {
        convertFile(repo, bytes);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length === encodersByRepo.size) throw errors[0];
  }
  for (const repo of encodersByRepo.keys())
    if (!convertedByRepo.has(repo)) convertFile(repo, await downloadWeights(repo, hubOptions));

  for (const { variables, weights } of [...convertedByRepo.values()].flat())
    assignWeights(variables, weights);
  model.awaitsPretrained = false;
}
