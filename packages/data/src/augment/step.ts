import { describeValue, SegError, validateArgument, type Rule } from '@seg/core';
import type { Sample } from '../image.js';
import type { Random } from '../random.js';
import type { Geometry } from './window.js';

/** Maps a pixel value from 0 to 255 to a new one. */
export interface ToneCurve {
  curve(value: number): number;
}

/** What the steps have decided for one sample. No pixel is touched until all have. */
export interface Draft extends Geometry {
  /** What happens to the result, in order: a curve for each value from 0 to 255, or an edit in place. */
  edits: (ToneCurve | ((sample: Sample) => void))[];
}

/** One augmentation, as a function of `@seg/data/augment` returns it. */
export type Step = (draft: Draft, random: Random) => void;

/** The result of `compose`: it maps a sample to a new, augmented one. */
export type Pipeline = (sample: Sample, random: Random) => Sample;

/** What is accepted wherever a step is: a step, a pipeline, or an array of these. */
export type Steps = Step | Pipeline | readonly Steps[];

/**
 * Steps, pipelines, step factories and a user's own functions are all functions. Those that stand
 * for steps have this method. It is registered globally, for programs with two copies of the package.
 */
const GET_STEPS = Symbol.for('seg.augment.getSteps');

/** Marks `target` as standing for the steps that `getSteps` returns. */
export const attachSteps = <Target extends object>(
  target: Target,
  getSteps: () => Step[],
): Target => Object.assign(target, { [GET_STEPS]: getSteps });

export const createStep = (step: Step): Step => attachSteps(step, () => [step]);

/** A step that changes the cropped sample in place. */
export const createEditStep = (change: (sample: Sample, random: Random) => void): Step =>
  createStep((draft, random) => void draft.edits.push((sample) => change(sample, random)));

/**
 * Returns a step factory that validates its arguments. One with no required parameter also stands
 * for its step when it is not called, as in `[flip]`.
 *
 * @param parameterRules A rule for each parameter of `build`, in order.
 * @internal
 */
export function defineStep<Arguments extends unknown[]>(
  name: string,
  parameterRules: Record<string, Rule>,
  build: (...values: Arguments) => Step,
): (...values: Arguments) => Step {
  const parameters = Object.entries(parameterRules);
  function factory(...values: Arguments): Step {
    if (values.length > parameters.length) {
      throw new SegError(
        'SEG_INVALID_ARGUMENT',
        `Too many arguments for ${name}: expected ${name}(${Object.keys(parameterRules).join(', ')}), ` +
          `got ${describeValue(values)}. To set a probability, write sometimes(0.3, ${name}(…)).`,
      );
    }
    parameters.forEach(([parameter, rule], index) => {
      if (index < build.length || values[index] !== undefined)
        validateArgument(name, parameter, values[index], rule);
    });
    return createStep(build(...values));
  }
  Object.defineProperty(factory, 'name', { value: name });
  if (build.length > 0) return factory;
  return attachSteps(factory, () => [factory(...([] as unknown[] as Arguments))]);
}

/** Flattens `input`, the parameter `name` of `subject`, and throws on anything that is not a step. */
export function flattenSteps(subject: string, name: string, input: unknown): Step[] {
  if (Array.isArray(input))
    return input.flatMap((element, index) => flattenSteps(subject, `${name}[${index}]`, element));
  const getSteps = (input as { [GET_STEPS]?: () => Step[] } | undefined)?.[GET_STEPS];
  if (getSteps) return getSteps();
  const actual =
    typeof input === 'function'
      ? `the function ${input.name || '(anonymous)'}. Call a step factory with its amount, as in ` +
        'noise(0.05), or wrap a function of your own: edit((sample, random) => …)'
      : describeValue(input);
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `Invalid ${name} for ${subject}: expected a step of @seg/data/augment, got ${actual}.`,
  );
}
