import {
  rules,
  validateArgument,
  validateMask,
  validateOptions,
  type OptionRules,
} from '@seg/core';
import { measureCrack, type Crack, type CrackOptions } from './crack.js';
import { findRegions, IGNORE } from './find-regions.js';
import { LABELS_RULE, SCALE_RULE, SEVERITY_RULE } from './option-rules.js';
import { outlineOf } from './outline.js';
import type { Point } from './polyline.js';
import type { Region } from './region.js';
import { Runs, runsOf, type LabelMask } from './runs.js';
import { groundLength, millimetres, pixelArea, PIXELS, type Scale } from './scale.js';

export interface MeasureOptions extends CrackOptions {
  /** The labels that are cracks: 1 by default. */
  cracks?: number[];
  /** The labels to outline as regions. By default, all but the cracks, 0 and 255. */
  regions?: number[];
  /** Lengths are then in millimetres. */
  mmPerPixel?: number;
  /** In its place, for pixels that are not square or not north up. */
  scale?: Scale;
  /** Patches of fewer pixels are only counted: 10 by default. */
  minPixels?: number;
}

export interface Placed {
  label: number;
  /** Left, top, width and height, in pixels. */
  box: [number, number, number, number];
}

export interface Outlined {
  area: number;
  /** Of its outline and its holes. */
  perimeter: number;
  /** Closed rings in pixels: the outline, and then each hole. */
  outline: Point[][];
}

/** Lengths are in `unit`, and areas in its square. */
export interface Measurements {
  unit: Scale['unit'];
  cracks: (Placed & Crack)[];
  regions: (Placed & Outlined)[];
  /** How many patches were too small to list. */
  specks: number;
}

const MOST_LISTED = 200_000;

const OPTION_RULES: OptionRules<MeasureOptions> = {
  cracks: LABELS_RULE,
  regions: LABELS_RULE,
  mmPerPixel: rules.number({ above: 0 }),
  scale: SCALE_RULE,
  minPixels: rules.number({ min: 0 }),
  roadDirection: rules.number(),
  severity: SEVERITY_RULE,
};

export function scaleOf(options: MeasureOptions): Scale {
  validateOptions('scaleOf', options, OPTION_RULES);
  const { mmPerPixel, scale = PIXELS, severity } = options;
  const chosen = mmPerPixel === undefined ? scale : millimetres(mmPerPixel);
  if (severity && chosen.unit === 'px')
    throw new Error('Severity goes by millimetres, so it needs a scale: pass --mm-per-pixel.');
  return chosen;
}

/** Measures a whole mask, or one that was streamed into `Runs`. Past a limit, it throws a `RangeError`. */
export function measure(mask: LabelMask | Runs, options: MeasureOptions = {}): Measurements {
  if (!(mask instanceof Runs)) validateMask('measure', mask);
  validateOptions('measure', options, OPTION_RULES);
  const { cracks = [1], minPixels = 10 } = options;
  const {
    regions = [...Array(IGNORE).keys()].filter((label) => label && !cracks.includes(label)),
  } = options;
  const scale = scaleOf(options);
  const runs = mask instanceof Runs ? mask : runsOf(mask);
  let specks = 0;

  function each<Found>(
    labels: number[],
    diagonals: boolean,
    measureOne: (region: Region) => Found,
  ) {
    const found: (Placed & Found)[] = [];
    for (const region of labels.length ? findRegions(runs, { labels, diagonals }) : []) {
      const { label, left, top, right, bottom, pixels } = region;
      if (pixels < minPixels) specks++;
      else
        found.push({ label, box: [left, top, right - left, bottom - top], ...measureOne(region) });
      if (found.length > MOST_LISTED)
        throw new RangeError(`The mask has over ${MOST_LISTED} patches. Raise --min-pixels.`);
    }
    return found;
  }

  return {
    unit: scale.unit,
    cracks: each(cracks, true, (region) => measureCrack(region, scale, options)),
    // As in GIS tools, regions that meet only at a corner are two, so that each is a valid polygon.
    regions: each(regions, false, (region) => {
      const outline = outlineOf(region);
      const perimeter = outline.reduce((sum, ring) => sum + groundLength(scale, ring), 0);
      return { area: region.pixels * pixelArea(scale), perimeter, outline };
    }),
    specks,
  };
}

/** Which classes are cracks, by their names. An unnamed foreground is taken for one. */
export function crackLabels(names: string[]): number[] {
  validateArgument('crackLabels', 'names', names, rules.array(rules.string));
  return [...names.keys()].filter(
    (label) =>
      /crack|^foreground$/i.test(names[label]) &&
      !/no[nt]?[-_ ]?crack|uncracked/i.test(names[label]),
  );
}
