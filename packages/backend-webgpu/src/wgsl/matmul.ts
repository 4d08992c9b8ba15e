import { contract, tilingFor, type KernelLayout } from './contraction.js';
import { components, produced, range, read, widthFor, type Lazy } from './lazy.js';

/** [B, M, K], or [B, K, M] where `isTransposed`, times [B, K, N]. */
export function matMul(a: Lazy, b: Lazy, isTransposed: boolean, layout: KernelLayout): Lazy {
  const [batches, depth, columns] = b.shape;
  const height = a.shape[isTransposed ? 2 : 1];
  const tiling = tilingFor(layout, batches * height * columns);
  // A transposed left side is loaded four rows at a time.
  const width = widthFor(a.shape[2]);
  const rows = isTransposed && width === 4 ? 4 : Math.min(tiling.rows, height);

  const producer = contract(
    {
      batches,
      rows,
      rowTiles: Math.ceil(height / rows),
      columns,
      sum(s, batch, rowTile, accumulate) {
        const own = range(rows).map((row) => s.let(`${rowTile} * ${rows} + ${row}`));
        const left = (k: string) => {
          if (!isTransposed)
            return own.map((row) => components(read(s, a, [batch, row, k], width), width));
          const starts = own.filter((_, at) => at % width === 0);
          return starts
            .flatMap((row) => components(read(s, a, [batch, k, row], width), width))
            .map((value) => [value]);
        };
        s.loop(
          depth,
          (k) =>
            accumulate(left(k), (step, column, wide) =>
              read(s, b, [batch, `${k} + ${step}`, column], wide),
            ),
          { step: isTransposed ? 1 : width },
        );
        return (row) => {
          const place = s.let(`${own[0]} + ${row}`);
          return { at: [batch, place], isInside: `${place} < ${s.int(height)}` };
        };
      },
    },
    tiling,
  );
  return produced([batches, height, columns], [a, b], producer);
}
