import { loadSample, overlay, type Image, type Split } from '@seg/data';
import { markup, type Html } from '@seg/data/html';
import { thumbnailUrl } from '@seg/data/node';
import type { Model } from '@seg/models';
import { createSplitSegmenter } from '../../validator.js';

const SAMPLES = 4;
const LONGEST_SIDE = 640;

export async function figure(caption: string, image: Image, side = LONGEST_SIDE): Promise<Html> {
  const source = await thumbnailUrl(image, side);
  return markup`<figure><figcaption>${caption}</figcaption><img alt="${caption}" src="${source}"></figure>`;
}

/** A few photos, spread evenly over the split. */
export function sampleIndices({ items }: Split): number[] {
  const count = Math.min(SAMPLES, items.length);
  return Array.from({ length: count }, (_, at) => Math.floor(((at + 0.5) * items.length) / count));
}

/** Each sample photo beside its label and its prediction. */
export async function samples(model: Model, split: Split): Promise<Html[]> {
  const { classes } = model.settings;

  const segmenter = createSplitSegmenter(model, split);
  const figures: Html[] = [];
  try {
    for (const index of sampleIndices(split)) {
      const { image, mask } = await loadSample(split, index);
      figures.push(
        await figure(split.items[index].name, overlay(image, mask, [])),
        await figure('Label', overlay(image, mask, classes)),
        await figure('Prediction', overlay(image, await segmenter.predict(image), classes)),
      );
    }
    return figures;
  } finally {
    segmenter.dispose();
  }
}
