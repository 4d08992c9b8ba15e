import { between, type Random } from '../random.js';
import { FRACTION, NON_NEGATIVE } from './parameter-rules.js';
import { createEditStep, defineStep, type Step } from './step.js';

const tone =
  (choose: (random: Random) => (value: number) => number): Step =>
  (draft, random) =>
    void draft.edits.push({ curve: choose(random) });

/** Multiplies the pixels by up to this much more or less than 1. */
export const brightness = defineStep('brightness', { amount: FRACTION }, (amount: number) =>
  tone((random) => {
    const gain = 1 + between(random, -amount, amount);
    return (value) => value * gain;
  }),
);

/** Likewise their distance from mid-grey. */
export const contrast = defineStep('contrast', { amount: FRACTION }, (amount: number) =>
  tone((random) => {
    const stretch = 1 + between(random, -amount, amount);
    return (value) => (value - 128) * stretch + 128;
  }),
);

/** Raises the pixels, as shares of white, to a power of up to 1 + `amount` or its inverse. */
export const gamma = defineStep('gamma', { amount: NON_NEGATIVE }, (amount: number) =>
  tone((random) => {
    const power = (1 + amount) ** between(random, -1, 1);
    return (value) => 255 * (Math.max(value, 0) / 255) ** power;
  }),
);

/** Turns the first three channels about the axis of greys, by up to this many degrees. */
export const hue = defineStep('hue', { degrees: NON_NEGATIVE }, (degrees: number) =>
  createEditStep(({ image: { data, channels } }, random) => {
    const angle = (between(random, -degrees, degrees) * Math.PI) / 180;
    const [next, previous] = [-1, 1].map((sign) =>
      Math.round(1024 * ((1 - Math.cos(angle)) / 3 + (sign * Math.sin(angle)) / Math.sqrt(3))),
    );
    if (channels >= 3) turnHue(data, channels, next, previous);
  }),
);

function turnHue(
  data: Uint8Array | Uint8ClampedArray,
  channels: number,
  next: number,
  previous: number,
) {
  for (let at = 0; at < data.length; at += channels) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const toRed = (Math.imul(green - red, next) + Math.imul(blue - red, previous) + 512) >> 10;
    const toBlue = (Math.imul(red - blue, next) + Math.imul(green - blue, previous) + 512) >> 10;
    data[at] = red + toRed;
    data[at + 1] = green - toRed - toBlue;
    data[at + 2] = blue + toBlue;
  }
}

/** Darkens a soft-edged band at any slant, as a pole or a wall would, by up to `darkest`. */
export const shadow = defineStep('shadow', { darkest: FRACTION }, (darkest: number = 0.6) =>
  createEditStep(({ image: { data, width, height, channels } }, random) => {
    const angle = between(random, 0, Math.PI);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const middle = random() * width * cos + random() * height * sin;
    const reach = between(random, 0.05, 0.4) * Math.min(width, height);
    const [softness, depth] = [between(random, 1, 12), between(random, darkest / 3, darkest)];
    for (let y = 0; y < height; y++) {
      const start = y * sin - middle;
      const [a, b] = [(-reach - start) / cos, (reach - start) / cos];
      const end = Math.min(Math.max(a, b), width);
      for (let x = Math.max(Math.ceil(Math.min(a, b)), 0); x < end; x++) {
        const inside = (reach - Math.abs(start + x * cos)) / softness;
        const gain = (256 - 256 * depth * (inside < 1 ? inside : 1)) | 0;
        for (let at = (y * width + x) * channels, stop = at + channels; at < stop; at++)
          data[at] = (data[at] * gain + 128) >> 8;
      }
    }
  }),
);
