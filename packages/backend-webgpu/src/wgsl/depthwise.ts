import type { Sliding } from '@seg/backend';
import {
  computed,
  coordsOf,
  produced,
  range,
  read,
  readPadded,
  sizeOf,
  widthFor,
  zero,
  type Lazy,
} from './lazy.js';
import { eachTapReaching } from './taps.js';

// Filters are [height, width, channels, 1].

const PIXELS = 4;

/** A thread takes four channels of four neighbouring pixels, whose windows overlap. */
export function depthwise(
  x: Lazy,
  filter: Lazy,
  shape: number[],
  { stride, dilation, padding }: Sliding,
): Lazy {
  const width = widthFor(shape[3]);
  const tiles = [shape[0], shape[1], Math.ceil(shape[2] / PIXELS), shape[3] / width];
  const result = produced(shape, [x, filter], (s, put) =>
    s.threads(sizeOf(tiles), (thread) => {
      s.dividesRarely = true;
      const [image, y, tile, group] = coordsOf(s, tiles, thread);
      const channel = s.let(`${group} * ${width}`);
      const left = s.let(`${tile} * ${PIXELS * stride[1]} - ${s.int(padding[1])}`);
      const sums = range(PIXELS).map(() => s.variable(zero(width)));
      s.loop(filter.shape[0], (row) => {
        const down = `${y} * ${stride[0]} + ${row} * ${s.int(dilation[0])} - ${s.int(padding[0])}`;
        for (const column of range(filter.shape[1])) {
          const weight = read(
            s,
            filter,
            `(${row} * ${filter.shape[1]} + ${column}) * ${s.int(shape[3])} + ${channel}`,
            width,
          );
          sums.forEach((sum, pixel) => {
            const seen = readPadded(
              s,
              x,
              [image, down, `${left} + ${pixel * stride[1] + column * dilation[1]}`, channel],
              width,
            );
            s.line(`${sum} = fma(${seen}, ${weight}, ${sum});`);
          });
        }
      });
      s.inTurn(
        sums.map((sum) => [sum]),
        ([sum], pixel) => {
          const across = s.let(`${tile} * ${PIXELS} + ${pixel}`);
          s.when(`${across} < ${s.int(shape[2])}`, () =>
            put([image, y, across, channel], s.now(sum), width),
          );
        },
      );
    }),
  );
  return { ...result, isFeatureMap: true };
}

export const depthwiseInputGradient = (
  dy: Lazy,
  filter: Lazy,
  shape: number[],
  sliding: Sliding,
): Lazy =>
  computed(shape, [dy, filter], (s, [image, y, x, channel], width) => {
    const sum = s.variable(zero(width));
    eachTapReaching(s, filter, [y, x], sliding, ([row, column], [down, across]) => {
      const weight = read(
        s,
        filter,
        `(${row} * ${filter.shape[1]} + ${column}) * ${s.int(shape[3])} + ${channel}`,
        width,
      );
      s.line(
        `${sum} = fma(${readPadded(s, dy, [image, down, across, channel], width)}, ${weight}, ${sum});`,
      );
    });
    return s.now(sum);
  });

/** `[N, H, height, width, C]`: the gradient from each row of pixels, which is then summed over them. */
export const depthwiseFilterGradientRows = (
  x: Lazy,
  dy: Lazy,
  [height, width]: number[],
  { stride, dilation, padding }: Sliding,
): Lazy =>
  computed(
    [dy.shape[0], dy.shape[1], height, width, dy.shape[3]],
    [x, dy],
    (s, [image, y, row, column, channel], wide) => {
      const sum = s.variable(zero(wide));
      s.loop(dy.shape[2], (across) => {
        const seen = [
          [y, row],
          [across, column],
        ].map(
          ([own, tap], axis) =>
            `${s.let(own)} * ${stride[axis]} + ${s.let(tap)} * ${s.int(dilation[axis])} - ${s.int(padding[axis])}`,
        );
        s.line(
          `${sum} = fma(${readPadded(s, x, [image, ...seen, channel], wide)}, ${read(s, dy, [image, y, across, channel], wide)}, ${sum});`,
        );
      });
      return s.now(sum);
    },
  );
