import type { Sliding } from '@seg/backend';
import { contract, type KernelLayout } from './contraction.js';
import {
  components,
  coordsOf,
  produced,
  range,
  read,
  readPadded,
  sizeOf,
  widthFor,
  type Lazy,
} from './lazy.js';

/** A longer sum would lose digits. */
const MOST_PIXELS = 8192;

/** Gives [shares, height, width, inputs, outputs]: each share sums some rows of pixels. */
export function filterGradientShares(
  x: Lazy,
  dy: Lazy,
  shape: number[],
  { stride, dilation, padding }: Sliding,
  layout: KernelLayout,
): Lazy {
  const tiling = layout.large;
  const [batch, height, width] = dy.shape;
  const [, , inputs, outputs] = shape;
  const wide = widthFor(inputs);
  const rows =
    wide === 4 ? (inputs % tiling.rows || tiling.rows % 4 ? 4 : tiling.rows) : Math.min(inputs, 4);
  const tiles = [shape[0], shape[1], Math.ceil(inputs / rows)];
  const threads = sizeOf(tiles) * Math.ceil(outputs / tiling.columns);
  const pixels = Math.min(
    Math.max((2 * batch * height * width * threads) / layout.threads, 4 * layout.shortestRun),
    MOST_PIXELS,
  );
  const lines = Math.ceil(pixels / width);
  const shares = Math.ceil((batch * height) / lines);
  // Several pixels a turn keep the sums in registers for longer.
  const step = widthFor(width);

  const producer = contract(
    {
      batches: shares,
      rows,
      rowTiles: sizeOf(tiles),
      columns: outputs,
      sum(s, share, rowTile, accumulate) {
        const [tapRow, tapColumn, group] = coordsOf(s, tiles, rowTile);
        const channels = range(rows).map((at) => s.let(`${group} * ${rows} + ${at}`));
        const [top, left] = [tapRow, tapColumn].map((tap, axis) =>
          s.let(`${tap} * ${s.int(dilation[axis])} - ${s.int(padding[axis])}`),
        );
        const from = s.let(`${share} * ${s.int(lines)}`);
        const addLine = (line: string) => {
          const [image, y] = s.divide(line, height);
          const addPixels = (first: string) => {
            const seen = range(step).map((pixel) =>
              channels
                .filter((_, at) => at % wide === 0)
                .map((channel) => [
                  image,
                  `${y} * ${stride[0]} + ${top}`,
                  `(${first} + ${pixel}) * ${stride[1]} + ${left}`,
                  channel,
                ])
                .flatMap((at) => components(readPadded(s, x, at, wide), wide)),
            );
            accumulate(
              range(rows).map((row) => seen.map((values) => values[row])),
              (pixel, column, size) => read(s, dy, [image, y, `${first} + ${pixel}`, column], size),
            );
          };
          s.loop(width, addPixels, { step });
        };
        s.loop(s.let(`min(${from} + ${s.int(lines)}, ${s.int(batch * height)})`), addLine, {
          from,
        });
        return (row) => {
          const channel = s.let(`${channels[0]} + ${row}`);
          return {
            at: [share, tapRow, tapColumn, channel],
            isInside: `${channel} < ${s.int(inputs)}`,
          };
        };
      },
    },
    tiling,
  );
  return produced([shares, ...shape], [x, dy], producer);
}
