import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countBoth, markRun, noBits, toBytes } from './bits.js';
import { dilate } from './dilate.js';

test('dilation marks what lies within the radius, across the ends of words', () => {
  const runs = fc.array(fc.tuple(fc.nat(11), fc.nat(139), fc.nat(70)), { maxLength: 3 });
  const radii = fc.oneof(
    fc.nat(280).map((quarters) => quarters / 4),
    fc.constant(Infinity),
  );
  const sides = [140, 12].map((max) => fc.integer({ min: 1, max }));
  fc.assert(
    fc.property(
      ...sides,
      runs,
      radii,
      fc.constantFrom('disc', 'square'),
      (width, height, given, radius, shape) => {
        const bits = noBits(width, height);
        const marks = given.flatMap(([row, column, length]) => {
          const [y, from] = [row % height, column % width];
          const to = Math.min(from + length, width);
          markRun(bits, y, from, to);
          return Array.from({ length: to - from }, (_, at) => [from + at, y]);
        });
        expect(countBoth(bits, bits)).toBe(new Set(marks.map(String)).size);
        const distance = shape === 'disc' ? (a, b) => Math.sqrt(a * a + b * b) : Math.max;
        const expected = Uint8Array.from({ length: width * height }, (_, at) =>
          marks.some(
            ([x, y]) =>
              distance(Math.abs(x - (at % width)), Math.abs(y - Math.floor(at / width))) <= radius,
          ),
        );
        expect(toBytes(dilate(bits, radius, shape))).toEqual(expected);
      },
    ),
  );
});
