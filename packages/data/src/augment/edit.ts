import { describeValue, rules, SegError } from '@seg/core';
import type { Sample } from '../image.js';
import { parseSample } from '../pixels.js';
import type { Random } from '../random.js';
import { createEditStep, defineStep } from './step.js';

/**
 * The parts of `sample` that an edit's return value replaces. An arrow function that edits in place
 * often returns something by accident, such as the result of `fill`, and that replaces nothing.
 */
function getReplacedParts(result: unknown, { image, mask }: Sample): Partial<Sample> {
  if (typeof result !== 'object' || result === null) return {};
  if ('image' in result || 'mask' in result) return result as Partial<Sample>;
  if ('data' in result) return { image: result as Sample['image'] };
  if ('labels' in result) return { mask: result as Sample['mask'] };
  const isNewArray =
    ArrayBuffer.isView(result) &&
    result.buffer !== image.data.buffer &&
    result.buffer !== mask.labels.buffer;
  if (!isNewArray && !('then' in result)) return {};
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    'Invalid return value for edit: expected a synchronous function that changes its sample in ' +
      `place or returns {image, mask}, got ${describeValue(result)}.`,
  );
}

/**
 * A step of your own. `change` receives the cropped sample, and either changes it in place or returns
 * a new sample, image or mask.
 */
export const edit = defineStep(
  'edit',
  { change: rules.function },
  (change: (sample: Sample, random: Random) => unknown) =>
    createEditStep((sample, random) => {
      const [{ data }, { labels }] = [sample.image, sample.mask];
      const replaced = getReplacedParts(change(sample, random), sample);
      const { image, mask } = parseSample('edit', { ...sample, ...replaced });
      // Later steps write in place and rely on clamping, so a user's array is copied.
      if (image.data !== data) image.data = new Uint8ClampedArray(image.data);
      if (mask.labels !== labels) mask.labels = new Uint8Array(mask.labels);
      Object.assign(sample, { image, mask });
    }),
);
