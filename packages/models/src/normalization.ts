import type { ModelSettings } from './settings.js';

export type Normalization = ModelSettings['normalization'];

export const IMAGENET: Normalization = {
  mean: [123.675, 116.28, 103.53],
  deviation: [58.395, 57.12, 57.375],
};

/** Any other number of channels than three gets the average of red, green and blue in each. */
export function forChannels({ mean, deviation }: Normalization, channels: number): Normalization {
  const fit = ([red, green, blue]: number[]) =>
    channels === 3 ? [red, green, blue] : Array<number>(channels).fill((red + green + blue) / 3);
  return { mean: fit(mean), deviation: fit(deviation) };
}
