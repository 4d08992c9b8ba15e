import { rules, validateArgument } from '@seg/core';
import type { Mask, Sample, Size } from '../image.js';
import type { Random } from '../random.js';
import { blur, noise } from './camera.js';
import { compose, createDraft, createToneTable, crop, sometimes } from './compose.js';
import { toLabelSource } from './foreground.js';
import { elastic, flip, gridShuffle, quarterTurns, rotation, scale } from './geometry.js';
import { brightness, contrast, gamma, hue, shadow } from './light.js';
import { validateAmounts, type Augmentation } from './options.js';
import { assertCropSize } from './plan.js';
import { createStep, flattenSteps, type Step, type Steps, type ToneCurve } from './step.js';
import type { Window } from './warp.js';
import { chooseWindow } from './window.js';

/** In the order in which light reaches a file: the scene, the lens, the sensor. */
const STEPS: Record<Exclude<keyof Augmentation, 'foreground'>, (amount: number) => Step> = {
  quarterTurns: () => quarterTurns(),
  flip: () => flip(),
  scale,
  rotation,
  elastic,
  gridShuffle: (share) => sometimes(share, gridShuffle()),
  shadow: (share) => sometimes(share, shadow()),
  hue,
  blur,
  brightness,
  contrast,
  gamma,
  noise,
};

/** The augmentations that are an affine warp or a tone curve. */
const AFFINE_NAMES = new Set<string>([
  'foreground',
  'quarterTurns',
  'flip',
  'scale',
  'rotation',
  'brightness',
  'contrast',
  'gamma',
] satisfies (keyof Augmentation)[]);

const SIZE = rules.array(rules.integer({ min: 1 }), 2);

/** The steps that produce one crop of `size`. */
export function listSteps(size: Size, options: Augmentation | Steps): Step[] {
  validateArgument('augment', 'size', size, SIZE);
  if (Array.isArray(options) || typeof options === 'function') {
    const steps = flattenSteps('augment', 'steps', options);
    assertCropSize('augment', steps, size);
    return [...steps, createStep((draft) => void (draft.size = size))];
  }
  const amounts = options as Augmentation;
  validateAmounts(amounts);
  const steps = Object.entries(STEPS).flatMap(([name, step]) => {
    const amount = Number(amounts[name as keyof Augmentation]);
    return amount ? step(amount) : [];
  });
  return [...steps, crop(size, { foreground: amounts.foreground })];
}

/** One random crop. Where it reaches past the image, pixels are mirrored and labelled as ignored. */
export const augment = (
  sample: Sample,
  size: Size,
  options: Augmentation | Steps,
  random: Random,
): Sample => compose(...listSteps(size, options))(sample, random);

/** A crop as parameters: an affine warp, then a lookup of each pixel value in `toneTable`. */
export interface AffineCrop extends Omit<Window, 'shifts'> {
  toneTable: Uint8ClampedArray;
}

/** Whether an `AffineCrop` can express every crop of these `options`. */
export const isAffineAugmentation = (options: Augmentation | Step[]): options is Augmentation =>
  !Array.isArray(options) &&
  Object.entries(options).every(([name, amount]) => !amount || AFFINE_NAMES.has(name));

/** Draws the parameters of the crop that `augment` would produce, without reading any pixel. */
export function drawAffineCrop(
  mask: Mask,
  size: Size,
  options: Augmentation,
  random: Random,
): AffineCrop {
  if (!isAffineAugmentation(options)) {
    throw new Error(
      `drawAffineCrop: expected only ${[...AFFINE_NAMES].join(', ')}, got ${JSON.stringify(options)}.`,
    );
  }
  const draft = createDraft(listSteps(size, options), random);
  const toneTable = createToneTable(draft.edits as ToneCurve[]);
  return { ...chooseWindow(toLabelSource(mask), draft, random), toneTable };
}
