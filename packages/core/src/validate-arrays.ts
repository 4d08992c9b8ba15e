import { describeValue } from './describe-value.js';
import { SegError } from './errors.js';
import { createRule, rules } from './rules.js';
import { validateArgument } from './validate-options.js';

const IGNORE = 255;
const DIMENSION = rules.integer({ min: 1 });

// Unlike `instanceof`, the tag also identifies arrays of another realm, such as an iframe.
const isByteArray = (value: unknown): boolean =>
  /^Uint8(Clamped)?Array$/.test((value as Uint8Array | undefined)?.[Symbol.toStringTag] ?? '');

const PIXELS = createRule('a Uint8Array or Uint8ClampedArray of values from 0 to 255', isByteArray);
const LABELS = createRule('a Uint8Array of class indices', isByteArray);

function validateGrid(
  subject: string,
  name: string,
  value: unknown,
  dimensionKeys: string[],
  arrayKey: 'data' | 'labels',
): void {
  const expected = `{${[...dimensionKeys, arrayKey].join(', ')}}`;
  validateArgument(subject, name, value, createRule(expected, rules.object.test));
  const fields = value as Record<string, unknown>;
  for (const key of dimensionKeys)
    validateArgument(subject, `${name}.${key}`, fields[key], DIMENSION);
  const array = fields[arrayKey];
  validateArgument(subject, `${name}.${arrayKey}`, array, arrayKey === 'data' ? PIXELS : LABELS);
  const dimensions = dimensionKeys.map((key) => fields[key] as number);
  const expectedLength = dimensions.reduce((product, dimension) => product * dimension);
  const { length } = array as Uint8Array;
  if (length === expectedLength) return;
  throw new SegError(
    'SEG_INVALID_SHAPE',
    `Invalid ${name}.${arrayKey} for ${subject}: expected ${expectedLength} values ` +
      `(${dimensionKeys.join(' × ')} = ${dimensions.join(' × ')}), got ${length}.`,
  );
}

/** Throws unless `image` has a width, a height, a channel count and one byte per value. */
export const validateImage = (subject: string, image: unknown, name = 'image'): void =>
  validateGrid(subject, name, image, ['width', 'height', 'channels'], 'data');

/** Throws unless `mask` has a width, a height and one byte per pixel. It reads no label. */
export const validateMask = (subject: string, mask: unknown, name = 'mask'): void =>
  validateGrid(subject, name, mask, ['width', 'height'], 'labels');

/** Throws unless every label is an integer in [0, `classCount`), or the ignore label. */
export function validateLabels(
  subject: string,
  labels: ArrayLike<number>,
  classCount: number,
  name = 'label',
): void {
  for (let index = 0; index < labels.length; index++) {
    const label = labels[index];
    if ((label >>> 0 === label && label < classCount) || label === IGNORE) continue;
    throw new SegError(
      'SEG_INVALID_LABEL',
      `Invalid ${name} for ${subject} at index ${index}: expected an integer from 0 to ` +
        `${classCount - 1}, or ${IGNORE} to ignore the pixel, got ${describeValue(label)}.`,
    );
  }
}
