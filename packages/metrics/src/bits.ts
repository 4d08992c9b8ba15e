/** A mark or none for each pixel, 32 to a word. Each row starts a new word, its first pixel the lowest bit. */
export interface Bits {
  width: number;
  /** Words in a row. */
  stride: number;
  words: Int32Array;
}

export function noBits(width: number, height: number): Bits {
  const stride = Math.ceil(width / 32);
  return { width, stride, words: new Int32Array(stride * height) };
}

/** Marks a row's pixels from `from` up to `to`. */
export function markRun({ stride, words }: Bits, y: number, from: number, to: number): void {
  for (let x = from; x < to; x = (x | 31) + 1) {
    const count = Math.min(to - x, 32 - (x & 31));
    words[y * stride + (x >> 5)] |= (-1 >>> (32 - count)) << (x & 31);
  }
}

export function combine(a: Bits, b: Bits, how: 'and' | 'and not'): Bits {
  const [words, flip] = [new Int32Array(a.words.length), how === 'and' ? 0 : -1];
  for (let at = 0; at < words.length; at++) words[at] = a.words[at] & (b.words[at] ^ flip);
  return { ...a, words };
}

/** How many pixels are marked in both. */
export function countBoth({ words: a }: Bits, { words: b }: Bits): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) {
    let word = a[at] & b[at];
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** 1 or 0 for each pixel, row by row. */
export function toBytes({ width, stride, words }: Bits): Uint8Array {
  const bytes = new Uint8Array((width * words.length) / stride);
  for (let row = 0, at = 0; row < words.length; row += stride)
    for (let x = 0; x < width; x++) bytes[at++] = (words[row + (x >> 5)] >>> (x & 31)) & 1;
  return bytes;
}
