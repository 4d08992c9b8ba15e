import { suggestName } from '@seg/core';
import type { Augmentation } from '@seg/data';
import type { Config } from './config.js';

/** Only what a paper names. */
const only = (augment: Partial<Augmentation>): Augmentation => ({
  foreground: 0,
  flip: false,
  quarterTurns: false,
  rotation: 0,
  scale: 0,
  gridShuffle: 0,
  brightness: 0,
  contrast: 0,
  ...augment,
});

/** How each paper trained its network. docs/networks.md says what the papers left open. */
export const RECIPES: Record<string, Config> = {
  'unet-r': {
    model: 'unet-r',
    loss: 'dice + 0.5*focal',
    optimizer: 'sgd',
    rate: 0.01,
    schedule: 'exponential',
    warmup: 0,
    epochs: 200,
    resize: [768, 1024],
    size: [768, 1024],
    batch: 1,
    mosaic: false,
    augment: only({ flip: true, brightness: 0.2, contrast: 0.2 }),
  },
  d2net: {
    model: 'd2net',
    loss: 'bce + dice(smooth=1)',
    optimizer: 'adam',
    rate: 0.001,
    schedule: 'cosine',
    epochs: 50,
    size: 256,
    batch: 4,
    mosaic: false,
    augment: only({ flip: true, quarterTurns: true, gridShuffle: 0.5 }),
  },
  'csa-net': {
    model: 'csa-net',
    loss: 'dice + cross-entropy(weights=[0.2, 1])',
    headWeights: [1, 0.75, 0.5, 0.25],
    optimizer: 'adam',
    rate: 0.001,
    weightDecay: 1e-5,
    schedule: 'constant',
    warmup: 0,
    epochs: 100,
    size: 256,
    batch: 2,
    mosaic: false,
    augment: only({ foreground: 1 }),
  },
  'mobilevit-axial': {
    model: 'mobilevit-axial',
    loss: 'ohem',
    headWeights: [1, 0.4],
    optimizer: 'adam',
    rate: 0.001,
    schedule: 'polynomial',
    warmup: 0,
    epochs: 200,
    size: 512,
    batch: 4,
    mosaic: false,
    augment: only({ flip: true, brightness: 0.2, contrast: 0.2 }),
  },
  'pa-snet': {
    model: 'pa-snet',
    loss: 'ohem(weights=inverse-sqrt)',
    optimizer: 'sgd',
    rate: 0.01,
    weightDecay: 0.001,
    schedule: 'polynomial',
    warmup: 0,
    epochs: 150,
    size: 512,
    batch: 8,
    mosaic: false,
    augment: only({ flip: true, scale: 0.5, rotation: 10 }),
  },
};

export function recipe(name: string): Config {
  if (Object.hasOwn(RECIPES, name)) return structuredClone(RECIPES[name]);
  throw new Error(`There is no recipe "${name}". ${suggestName(name, Object.keys(RECIPES))}`);
}
