import { encode } from 'fast-png';
import { classList, type Classes, type ClassInfo } from '../classes.js';
import { IGNORE, type Mask } from '../image.js';
import { parseMask } from '../pixels.js';
import { colorOfValue, vocColor } from './values.js';

const KEYWORD = 'seg';

export const paletteOf = (classes: ClassInfo[]): number[][] =>
  Array.from(
    { length: 256 },
    (_, label) =>
      classes[label]?.color ?? (label === IGNORE ? colorOfValue(vocColor(IGNORE)) : [0, 224, 192]),
  );

/** A PNG's text is Latin-1, so the rest is escaped. */
export const classesAsText = (classes: ClassInfo[]): string =>
  JSON.stringify({ segClasses: classes }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export function classesInText(text: string): ClassInfo[] | undefined {
  const [json] = /\{"segClasses":.*\}/.exec(text) ?? [];
  return json && JSON.parse(json).segClasses;
}

/** An 8-bit palette PNG whose index is the class. */
export function encodeMask(mask: Mask, classes: Classes): Uint8Array {
  const { width, height, labels } = parseMask('encodeMask', mask);
  const classInfos = classList(classes);
  const [palette, text] = [paletteOf(classInfos), { [KEYWORD]: classesAsText(classInfos) }];
  return encode(
    { width, height, data: labels, channels: 1, depth: 8, palette, text },
    { zlib: { level: 3 } },
  );
}
