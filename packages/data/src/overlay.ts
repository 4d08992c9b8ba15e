import { rules, validateOptions, type OptionRules } from '@seg/core';
import { listClassColors, type Classes } from './classes.js';
import type { Image, Mask } from './image.js';
import { assertSameExtent, copyAsRgb, parseImage, parseMask, type Pixels } from './pixels.js';

export const OPACITY = 0.55;

export interface OverlayOptions {
  /** The colour's share in a marked pixel: 0.55 by default. */
  opacity?: number;
}

const OVERLAY_RULES: OptionRules<OverlayOptions> = { opacity: rules.number({ min: 0, max: 1 }) };

/** The photo's first three bands, tinted by each class's colour. Black classes and ignored pixels stay clear. */
export function overlay(
  pixels: Pixels,
  mask: Mask,
  classes: Classes,
  options: OverlayOptions = {},
): Image {
  validateOptions('overlay', options, OVERLAY_RULES);
  const { opacity = OPACITY } = options;
  const image = parseImage('overlay', pixels);
  const { labels, ...maskExtent } = parseMask('overlay', mask);
  assertSameExtent('overlay', ['mask', maskExtent], ['the image', image]);
  const colors = listClassColors('overlay', classes);
  const result = copyAsRgb(image);

  const keep = Math.round(256 * (1 - opacity));
  const tints = new Int32Array(3 * 256).fill(-1);
  colors.forEach((color, label) => {
    if (color.some(Boolean))
      tints.set(
        color.map((part) => part * (256 - keep) + 128),
        3 * label,
      );
  });
  tint(result.data, labels, tints, keep);
  return result;
}

/** In 256ths. A label with no tint has −1. */
function tint(data: Image['data'], labels: Uint8Array, tints: Int32Array, keep: number): void {
  for (let pixel = 0; pixel < labels.length; pixel++) {
    const first = 3 * labels[pixel];
    if (tints[first] < 0) continue;
    for (let part = 0, at = 3 * pixel; part < 3; part++, at++)
      data[at] = (data[at] * keep + tints[first + part]) >> 8;
  }
}
