import type { Bits } from './bits.js';

/** Adds each mark's neighbours `step` pixels to the left and the right, for a step under 32. */
function spreadAcross(words: Int32Array, stride: number, step: number): void {
  for (let row = 0; row < words.length; row += stride) {
    for (let at = row, before = 0; at < row + stride; at++) {
      const word = words[at];
      const after = at + 1 < row + stride ? words[at + 1] : 0;
      words[at] |=
        (word << step) | (word >>> step) | (before >>> (32 - step)) | (after << (32 - step));
      before = word;
    }
  }
}

/** Adds the marks of `from`, moved up and moved down by this many words. */
function addMoved(into: Int32Array, from: Int32Array, offset: number): void {
  for (let at = offset; at < into.length; at++) {
    into[at] |= from[at - offset];
    into[at - offset] |= from[at];
  }
}

/** Grows marks that reach `from` pixels until they reach `to`, doubling where it can. */
function grow(from: number, to: number, longest: number, spread: (step: number) => void): void {
  for (let reach = from, step; reach < to; reach += step)
    spread((step = Math.min(reach + 1, to - reach, longest)));
}

/** Marks each pixel within `radius` of a marked one. The unused bits of a row's last word may be marked too. */
export function dilate(marked: Bits, radius: number, shape: 'disc' | 'square'): Bits {
  const { width, stride } = marked;
  const rows = Math.min(Math.floor(radius), marked.words.length / stride - 1);
  const wide = marked.words.slice();
  const across = (step: number) => spreadAcross(wide, stride, step);
  if (shape === 'square') {
    grow(0, Math.min(Math.floor(radius), width), 31, across);
    grow(0, rows, Infinity, (step) => addMoved(wide, wide.slice(), step * stride));
    return { ...marked, words: wide };
  }
  const words = new Int32Array(wide.length);
  for (let gap = rows, reached = 0; gap >= 0; gap--) {
    const reach = Math.min(Math.floor(Math.sqrt(radius ** 2 - gap ** 2)), width);
    grow(reached, reach, 31, across);
    reached = reach;
    addMoved(words, wide, gap * stride);
  }
  return { ...marked, words };
}
