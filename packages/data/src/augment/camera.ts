import { mirror, type Image } from '../image.js';
import { below, randomFrom } from '../random.js';
import { FRACTION, NON_NEGATIVE } from './parameter-rules.js';
import { createEditStep, defineStep } from './step.js';

const EVEN_BYTES = 0xff00ff;

/** From the middle outwards, in 256ths. */
function gaussianWeights(sigma: number): Int32Array {
  const heights = Array.from({ length: Math.ceil(3 * sigma) }, (_, at) =>
    Math.exp(-(((at + 1) / sigma) ** 2) / 2),
  );
  const total = 1 + 2 * heights.reduce((sum, height) => sum + height, 0);
  const sides = heights
    .map((height) => Math.round((256 * height) / total))
    .filter((weight) => weight > 1);
  return Int32Array.of(256 - 2 * sides.reduce((sum, weight) => sum + weight, 0), ...sides);
}

/** Blends each byte with those `stride` apart, four bytes at a time. */
function convolve(from: DataView, into: DataView, stride: number, weights: Int32Array): void {
  const reach = (weights.length - 1) * stride;
  const middle = weights[0];
  for (let at = reach, end = from.byteLength - reach - 4; at <= end; at += 4) {
    const word = from.getInt32(at, true);
    let even = (Math.imul(word & EVEN_BYTES, middle) + 0x800080) | 0;
    let odd = (Math.imul((word >> 8) & EVEN_BYTES, middle) + 0x800080) | 0;
    for (let tap = 1, away = stride; tap < weights.length; tap++, away += stride) {
      const a = from.getInt32(at - away, true);
      const b = from.getInt32(at + away, true);
      even = (even + Math.imul((a & EVEN_BYTES) + (b & EVEN_BYTES), weights[tap])) | 0;
      odd = (odd + Math.imul(((a >> 8) & EVEN_BYTES) + ((b >> 8) & EVEN_BYTES), weights[tap])) | 0;
    }
    into.setInt32(at, ((even >> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES), true);
  }
}

/** A Gaussian blur, in place, with mirrored edges. */
export function blurImage({ data, width, height, channels }: Image, sigma: number): void {
  const weights = gaussianWeights(sigma);
  const margin = weights.length - 1;
  if (margin === 0) return;
  const [row, paddedRow] = [width * channels, (width + 2 * margin) * channels];
  const padded = new Uint8Array((height + 2 * margin) * paddedRow + 4);
  for (let y = -margin; y < height + margin; y++) {
    const [from, to] = [mirror(y, height) * row, (y + margin) * paddedRow + margin * channels];
    padded.set(data.subarray(from, from + row), to);
    for (let at = 0; at < margin * channels; at++) {
      const [away, channel] = [Math.floor(at / channels), at % channels];
      padded[to - (away + 1) * channels + channel] =
        data[from + mirror(-1 - away, width) * channels + channel];
      padded[to + row + at] = data[from + mirror(width + away, width) * channels + channel];
    }
  }
  const [words, across] = [
    new DataView(padded.buffer),
    new DataView(new ArrayBuffer(padded.length)),
  ];
  convolve(words, across, channels, weights);
  convolve(across, words, paddedRow, weights);
  for (let y = 0; y < height; y++) {
    const from = (y + margin) * paddedRow + margin * channels;
    data.set(padded.subarray(from, from + row), y * row);
  }
}

/** Blurs with a deviation of up to this many pixels. */
export const blur = defineStep('blur', { maxSigma: NON_NEGATIVE }, (maxSigma: number) =>
  createEditStep(({ image }, random) => blurImage(image, maxSigma * random())),
);

const GRAINS = 1 << 16;
const STRETCH = 1024;
let grains: Int8Array | undefined;

/** Normal draws, in 32nds. Stretches of them are reused, since a new one for each byte is slow. */
function drawGrains(): Int8Array {
  const random = randomFrom('noise');
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return new Int8Array(GRAINS + STRETCH).map(() =>
    Math.max(Math.min(Math.round(32 * normal()), 127), -127),
  );
}

/** Adds Gaussian noise with a deviation of up to this share of white. */
export const noise = defineStep('noise', { maxStd: FRACTION }, (maxStd: number) =>
  createEditStep(({ image: { data } }, random) => {
    const table = (grains ??= drawGrains());
    const strength = Math.round(32 * 255 * maxStd * random()) | 0;
    for (let start = 0; start < data.length; start += STRETCH) {
      const end = Math.min(start + STRETCH, data.length);
      for (let at = start, grain = below(random, GRAINS) | 0; at < end; at++, grain++)
        data[at] += (Math.imul(table[grain], strength) + 512) >> 10;
    }
  }),
);
