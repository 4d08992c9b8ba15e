import { rules, SegError, validateArgument, validateImage } from '@seg/core';
import { createRule, validateLabels, validateMask } from '@seg/core';
import { describeExtent, IGNORE, type Extent, type Image } from './image.js';
import type { Mask, Sample } from './image.js';

/** An `Image`, or anything like a canvas's `ImageData`. */
export type Pixels = Omit<Image, 'channels'> & { channels?: number };

const createObjectRule = (...keys: string[]) =>
  createRule(
    `{${keys.join(', ')}}`,
    (value) => rules.object.test(value) && keys.every((key) => key in (value as object)),
  );
const IMAGE = createObjectRule('width', 'height', 'data');
const MASK = createObjectRule('width', 'height', 'labels');
const SAMPLE = createObjectRule('image', 'mask');

/** A colour model also takes grey and RGBA; any other takes only its own number of channels. */
export function checkChannels(channels: number, expected: number, name = 'this one'): void {
  if ((expected === 3 ? [1, 3, 4] : [expected]).includes(channels)) return;
  throw new SegError(
    'SEG_INVALID_SHAPE',
    `The model takes images of ${expected} channels; ${name} has ${channels}.`,
  );
}

const isByte = (value: number): boolean => (value & 255) === value;

/**
 * Converts a plain array or an `Int32Array` (a tensor's data) of bytes. Other types are left to be
 * rejected: their values may be on a scale of 0 to 1 or of 16 bits, whatever their maximum is.
 */
const convertIntegerPixels = (data: unknown): unknown =>
  (Array.isArray(data) || data instanceof Int32Array) && data.every(isByte)
    ? new Uint8Array(data)
    : data;

/**
 * Validates an image that a user passed, and infers `channels` if it is absent.
 *
 * @param subject The function that received the image, for error messages.
 * @param name The parameter's name.
 */
export function parseImage(subject: string, pixels: Pixels, name = 'image'): Image {
  validateArgument(subject, name, pixels, IMAGE);
  const { width, height } = pixels;
  const data = convertIntegerPixels(pixels.data) as Image['data'];
  const channels = pixels.channels ?? (Math.round(data?.length / (width * height)) || 1);
  const image = { width, height, channels, data };
  validateImage(subject, image, name);
  return image;
}

/**
 * Validates a mask that a user passed. Labels in another numeric array are converted to bytes, if
 * each is a class index or the ignore label.
 */
export function parseMask(subject: string, input: Mask, name = 'mask'): Mask {
  validateArgument(subject, name, input, MASK);
  const mask = { width: input.width, height: input.height, labels: input.labels };
  const labels: unknown = mask.labels;
  if (!(labels instanceof Uint8Array) && (Array.isArray(labels) || ArrayBuffer.isView(labels))) {
    validateLabels(subject, mask.labels, IGNORE, `${name}.labels`);
    mask.labels = new Uint8Array(mask.labels);
  }
  validateMask(subject, mask, name);
  return mask;
}

/** Throws unless `actual`, which is called `name`, has the size of `expected`, called `reference`. */
export function assertSameExtent(
  subject: string,
  [name, actual]: [string, Extent],
  [reference, expected]: [string, Extent],
): void {
  if (actual.width === expected.width && actual.height === expected.height) return;
  throw new SegError(
    'SEG_INVALID_SHAPE',
    `Invalid ${name} for ${subject}: expected ${describeExtent(expected)}, the size of ` +
      `${reference}, got ${describeExtent(actual)}.`,
  );
}

/** Validates an image and a mask of the same size. */
export function parseSample(subject: string, sample: Sample, name = 'sample'): Sample {
  validateArgument(subject, name, sample, SAMPLE);
  const image = parseImage(subject, sample.image, `${name}.image`);
  const mask = parseMask(subject, sample.mask, `${name}.mask`);
  assertSameExtent(subject, [`${name}.mask`, mask], ['its image', image]);
  return { image, mask };
}

/** The first three channels of `image`, in a new array. A gray channel is repeated. */
export function copyAsRgb({ width, height, channels, data: source }: Image): Image {
  if (channels === 3) return { width, height, channels, data: new Uint8Array(source) };
  const data = new Uint8Array(width * height * 3);
  const step = channels < 3 ? 0 : 1;
  for (let from = 0, to = 0; to < data.length; from += channels, to += 3) {
    data[to] = source[from];
    data[to + 1] = source[from + step];
    data[to + 2] = source[from + 2 * step];
  }
  return { width, height, channels: 3, data };
}
