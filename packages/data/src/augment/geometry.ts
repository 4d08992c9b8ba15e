import { rules } from '@seg/core';
import { below, between, shuffled } from '../random.js';
import { NON_NEGATIVE } from './parameter-rules.js';
import { createEditStep, defineStep } from './step.js';

/** Mirrors left to right, half of the time. */
export const flip = defineStep('flip', {}, () => (draft, random) => {
  if (random() < 0.5) draft.isMirrored = !draft.isMirrored;
});

/** Mirrors top to bottom, half of the time. */
export const flipVertically = defineStep('flipVertically', {}, () => (draft, random) => {
  if (random() < 0.5)
    Object.assign(draft, { isMirrored: !draft.isMirrored, turns: draft.turns + 2 });
});

/** Turns by 0°, 90°, 180° or 270°. */
export const quarterTurns = defineStep(
  'quarterTurns',
  {},
  () => (draft, random) => void (draft.turns += below(random, 4)),
);

/** Turns by up to this many degrees either way. */
export const rotation = defineStep(
  'rotation',
  { degrees: NON_NEGATIVE },
  (degrees: number) => (draft, random) =>
    void (draft.tilt += (between(random, -degrees, degrees) * Math.PI) / 180),
);

/** Zooms in or out by a factor of up to 1 + `amount`. */
export const scale = defineStep(
  'scale',
  { amount: NON_NEGATIVE },
  (amount: number) => (draft, random) =>
    void (draft.zoom *= (1 + amount) ** between(random, -1, 1)),
);

/** Bends smoothly, moving no part by more than this many pixels along each side. */
export const elastic = defineStep(
  'elastic',
  { pixels: NON_NEGATIVE },
  (pixels: number) => (draft) => void (draft.bend += pixels),
);

/** Cuts the result into `grid` × `grid` cells and shuffles them. Rows and columns left over stay. */
export const gridShuffle = defineStep(
  'gridShuffle',
  { grid: rules.integer({ min: 1 }) },
  (grid: number = 3) =>
    createEditStep(({ image, mask }, random) => {
      const [rows, columns] = [mask.height, mask.width].map((side) => Math.floor(side / grid));
      const corner = (cell: number) =>
        Math.floor(cell / grid) * rows * mask.width + (cell % grid) * columns;
      const order = shuffled(random, Array(grid * grid).keys());
      for (const [values, depth] of [
        [image.data, image.channels],
        [mask.labels, 1],
      ] as const) {
        const before = values.slice();
        order.forEach((from, to) => {
          for (let row = 0; row < rows; row++) {
            const source = (corner(from) + row * mask.width) * depth;
            values.set(
              before.subarray(source, source + columns * depth),
              (corner(to) + row * mask.width) * depth,
            );
          }
        });
      }
    }),
);
