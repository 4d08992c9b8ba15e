import { rules, validateArgument, validateOptions } from '@seg/core';
import type { Sample, Size } from '../image.js';
import { parseSample } from '../pixels.js';
import type { Random } from '../random.js';
import { FRACTION, RANDOM } from './parameter-rules.js';
import { findSourceRanges, toCropSource, type CropSource } from './region.js';
import { attachSteps, createStep, defineStep, flattenSteps } from './step.js';
import type { Draft, Pipeline, Step, Steps, ToneCurve } from './step.js';
import { chooseWindow } from './window.js';
import { warp } from './warp.js';

/** Applies `steps` to each sample with this `probability`. */
export function sometimes(probability: number, ...steps: Steps[]): Step {
  validateArgument('sometimes', 'probability', probability, FRACTION);
  const flattened = flattenSteps('sometimes', 'steps', steps);
  return createStep((draft, random) => {
    if (random() < probability) for (const step of flattened) step(draft, random);
  });
}

/** A window of this size. The fraction `foreground` of them is placed on a class other than the first. */
export const crop = defineStep(
  'crop',
  { size: rules.size(), options: rules.object },
  (size: number | Size, options: { foreground?: number } = {}): Step => {
    validateOptions('crop', options, { foreground: FRACTION });
    const { foreground = 0 } = options;
    const geometry = { size: typeof size === 'number' ? [size, size] : size, foreground };
    return (draft) => void Object.assign(draft, geometry);
  },
);

/** Two bytes are looked up at once, which more than pays for filling this on all but small crops. */
const pairs = new Uint16Array(1 << 16);

function lookUp(data: Sample['image']['data'], tones: Uint8ClampedArray): void {
  const count = data.length > 2 * pairs.length ? data.length >> 2 : 0;
  if (count) lookUpPairs(new Int32Array(data.buffer, data.byteOffset, count), tones);
  for (let at = 4 * count; at < data.length; at++) data[at] = tones[data[at]];
}

function lookUpPairs(words: Int32Array, tones: Uint8ClampedArray): void {
  const table = pairs;
  const lows = new Int32Array(new Uint16Array(tones).buffer);
  const filled = new Int32Array(table.buffer);
  for (let high = 0, index = 0; high < 256; high++) {
    const both = Math.imul(tones[high], 0x01000100);
    for (let low = 0; low < 128; low++) filled[index++] = lows[low] | both;
  }
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    words[index] = table[word & 0xffff] | (table[word >>> 16] << 16);
  }
}

/** Runs `steps`, which draw their parameters from `random`. */
export function createDraft(steps: Step[], random: Random): Draft {
  const draft: Draft = {
    turns: 0,
    isMirrored: false,
    zoom: 1,
    tilt: 0,
    bend: 0,
    foreground: 0,
    edits: [],
  };
  for (const step of steps) step(draft, random);
  return draft;
}

/** The 256-entry lookup table that applies `curves` in order, rounding only at the end. */
export function createToneTable(curves: ToneCurve[]): Uint8ClampedArray {
  const table = new Uint8ClampedArray(256);
  for (let value = 0; value < 256; value++) {
    let tone = value;
    for (let index = 0; index < curves.length; index++) tone = curves[index].curve(tone);
    table[value] = tone;
  }
  return table;
}

/** Applies a draft's `edits` to `result` in place. Consecutive curves share one lookup table. */
function applyEdits(result: Sample, edits: Draft['edits']): Sample {
  let curves: ToneCurve[] = [];
  edits.forEach((change, index) => {
    if (typeof change === 'function') return change(result);
    curves.push(change);
    if (typeof edits[index + 1] === 'object') return;
    lookUp(result.image.data, createToneTable(curves));
    curves = [];
  });
  return result;
}

/** Runs `steps` on `source`, of which it reads only the region that the result shows. */
export function applySteps(steps: Step[], source: CropSource, random: Random): Sample {
  const draft = createDraft(steps, random);
  const window = chooseWindow(source, draft, random);
  const region = source.readRegion(...findSourceRanges(window, source));
  return applyEdits(warp(region, window), draft.edits);
}

/**
 * All geometric steps fold into one resampling, and curves that follow each other into one table.
 * The sample that is passed in stays as it is.
 */
export function compose(...steps: Steps[]): Pipeline {
  const flattened = flattenSteps('compose', 'steps', steps);
  const pipeline: Pipeline = (sample, random) => {
    const source = toCropSource(parseSample('a pipeline', sample));
    validateArgument('a pipeline', 'random', random, RANDOM);
    return applySteps(flattened, source, random);
  };
  return attachSteps(pipeline, () => flattened);
}
