import type { Raster } from '../image.js';
import { packColor, VOID, WHITE, type RawMask } from './values.js';

const DEEP_WHITE = 0xffff;

/** 16-bit ids stay as they are. More values than there can be classes are shades, and go to 8 bits. */
function shallow(values: Uint32Array): Uint32Array {
  const seen = new Uint8Array(DEEP_WHITE + 1);
  for (let at = 0; at < values.length; at++) seen[values[at]] = 1;
  const isShaded = seen.reduce((sum, one) => sum + one) > 256;
  return values.map((value) =>
    value > DEEP_WHITE ? value : isShaded ? value >> 8 : value === DEEP_WHITE ? WHITE : value,
  );
}

function wholeNumber(value: number): number {
  if (!(value >= 0)) return VOID;
  if (Number.isInteger(value) && value <= DEEP_WHITE) return value;
  throw new Error(`It holds ${Number(value.toPrecision(6))}, which is not a class id.`);
}

/** Clears what is more transparent than half the shape's own opacity. A black shape becomes white. */
function clearGround(values: Uint32Array, { data, channels }: Raster): void {
  const alphaAt = (at: number) => data[(at + 1) * channels - 1];
  let [least, most] = [Infinity, 0];
  for (let at = 0; at < values.length; at++) {
    least = Math.min(least, alphaAt(at));
    most = Math.max(most, alphaAt(at));
  }
  if (2 * least > most) return;
  const inks = new Set<number>();
  for (let at = 0; at < values.length && inks.size < 256; at++) {
    if (alphaAt(at) === most) inks.add(values[at]);
  }
  if (most > 0 && inks.has(0) && inks.size > 1) {
    throw new Error(
      'It has transparent, black and other pixels, so black could be the background or a class. ' +
        'Save it with one ground, black or transparent.',
    );
  }
  // Editors blend the colour of a soft edge, so a shape of one ink takes that ink throughout.
  const ink = inks.size === 1 ? [...inks][0] || WHITE : undefined;
  for (let at = 0; at < values.length; at++) {
    values[at] = 2 * alphaAt(at) > most ? (ink ?? values[at]) : 0;
  }
}

/** One value a pixel, from a decoded picture of any depth. */
export function maskValues(raster: Raster): RawMask['values'] {
  const { data, channels, hasAlpha } = raster;
  const bands = channels - Number(hasAlpha);
  if (channels === 1 && data instanceof Uint8Array) return data;
  if (bands !== 1 && bands !== 3) {
    throw new Error(`It has ${bands} bands. A mask has one of ids, or three of colours.`);
  }
  const shift = data instanceof Uint16Array ? 8 : 0;
  let values: Uint32Array = new Uint32Array(data.length / channels);
  for (let at = 0, from = 0; at < values.length; at++, from += channels) {
    const first = data[from];
    values[at] =
      bands === 1 || (first === data[from + 1] && first === data[from + 2])
        ? wholeNumber(first)
        : packColor(first >> shift, data[from + 1] >> shift, data[from + 2] >> shift);
  }
  if (!(data instanceof Uint8Array)) values = shallow(values);
  if (hasAlpha) clearGround(values, raster);
  return values;
}
