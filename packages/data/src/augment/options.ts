import { rules, validateOptions, type OptionRules } from '@seg/core';
import { FRACTION } from './parameter-rules.js';

/** Plain data, so that it can be printed, stored and sent to a worker. */
export interface Augmentation {
  /** The share of crops that are placed on a pixel of some class other than the first. */
  foreground: number;
  /** Mirror left to right half of the time. */
  flip: boolean;
  /** Turn by 0°, 90°, 180° or 270°. */
  quarterTurns: boolean;
  /** Turn by up to this many degrees either way. */
  rotation: number;
  /** Zoom in or out by a factor of up to 1 + this. */
  scale: number;
  /** The share of crops that are cut into 3×3 cells and shuffled. */
  gridShuffle: number;
  /** Multiply the pixels by up to this much more or less than 1. */
  brightness: number;
  /** Likewise their distance from mid-grey. */
  contrast: number;
  /** Bend by up to this many pixels. */
  elastic?: number;
  /** Turn the colours by up to this many degrees. */
  hue?: number;
  /** Raise the pixels to a power of up to 1 + this, or its inverse. */
  gamma?: number;
  /** Blur with a deviation of up to this many pixels. */
  blur?: number;
  /** Add noise with a deviation of up to this share of white. */
  noise?: number;
  /** The share of crops that get a shadow. */
  shadow?: number;
}

const DEFAULTS: Augmentation = {
  foreground: 0.33,
  flip: true,
  quarterTurns: true,
  rotation: 0,
  scale: 0,
  gridShuffle: 0,
  brightness: 0.2,
  contrast: 0.2,
};

const createAmountRule = (max: number) => rules.number({ min: 0, max });

const AUGMENTATION_RULES: OptionRules<Augmentation> = {
  foreground: FRACTION,
  flip: rules.boolean,
  quarterTurns: rules.boolean,
  rotation: createAmountRule(180),
  scale: createAmountRule(3),
  gridShuffle: FRACTION,
  brightness: FRACTION,
  contrast: FRACTION,
  elastic: createAmountRule(32),
  hue: createAmountRule(180),
  gamma: createAmountRule(3),
  blur: createAmountRule(8),
  noise: FRACTION,
  shadow: FRACTION,
};

export const validateAmounts = (amounts: Partial<Augmentation>): void =>
  validateOptions('augment', amounts, AUGMENTATION_RULES);

/** Validates `amounts`, and fills in those that are absent from `defaults`, then from the built-in ones. */
export function resolveAugmentation(
  amounts: Partial<Augmentation>,
  defaults?: Partial<Augmentation>,
): Augmentation {
  validateAmounts(amounts);
  const entries = Object.entries(amounts).filter(([, amount]) => amount !== undefined);
  return { ...DEFAULTS, ...defaults, ...Object.fromEntries(entries) };
}
