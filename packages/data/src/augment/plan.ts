import { createRule, SegError, validateArgument } from '@seg/core';
import type { Size } from '../image.js';
import { createDraft } from './compose.js';
import { resolveAugmentation, type Augmentation } from './options.js';
import { flattenSteps, type Step, type Steps } from './step.js';

/**
 * The `augment` option of training: amounts in place of the default ones, steps or a pipeline in place
 * of them all, `true` for the defaults, or `false` for crops with no augmentation.
 */
export type AugmentOption = Partial<Augmentation> | Steps | boolean;

const NO_AUGMENTATION = { flip: false, quarterTurns: false, brightness: 0, contrast: 0 };

const AMOUNTS = createRule(
  'amounts such as {rotation: 10}, steps of @seg/data/augment, or false',
  (value) => Object.prototype.toString.call(value) === '[object Object]',
);

const isSteps = (option: AugmentOption | undefined): option is Steps =>
  Array.isArray(option) || typeof option === 'function';

/** The size of the `crop` step in `option`, if it has one. */
export function getCropSize(subject: string, option: AugmentOption | undefined): Size | undefined {
  if (!isSteps(option)) return undefined;
  // With draws of 0, every `sometimes` applies its steps.
  return createDraft(flattenSteps(subject, 'augment', option), () => 0).size;
}

/** Throws if `steps` have a `crop` whose size is not `size`, which would override it. */
export function assertCropSize(subject: string, steps: Step[], size: Size): void {
  const cropSize = getCropSize(subject, steps) ?? size;
  if (cropSize[0] === size[0] && cropSize[1] === size[1]) return;
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `Invalid crop step for ${subject}: expected the crop size [${size.join(', ')}], got ` +
      `[${cropSize.join(', ')}]. Pass size: [${cropSize.join(', ')}], or remove the step.`,
  );
}

/**
 * Validates the `augment` option of the function `subject`, and returns the `augment` of a `BatchPlan`.
 *
 * @param size The plan's crop size, with which a `crop` step must agree.
 * @param defaults Amounts that replace the built-in defaults.
 */
export function planAugmentation(
  subject: string,
  option: AugmentOption | undefined,
  size: Size,
  defaults?: Partial<Augmentation>,
): Augmentation | Step[] {
  if (isSteps(option)) {
    const steps = flattenSteps(subject, 'augment', option);
    assertCropSize(subject, steps, size);
    return steps;
  }
  if (option === false)
    return resolveAugmentation({ ...NO_AUGMENTATION, foreground: defaults?.foreground });
  const amounts = option === undefined || option === true ? {} : option;
  validateArgument(subject, 'augment', amounts, AMOUNTS);
  return resolveAugmentation(amounts, defaults);
}
