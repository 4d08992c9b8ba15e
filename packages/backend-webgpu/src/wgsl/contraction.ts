import { range, widthFor, zero, type Producer } from './lazy.js';
import type { Occupancy } from './occupancy.js';
import type { Shader, Width } from './shader.js';

/** How much of a matrix product each thread keeps in registers, and how threads lie side by side. */
export interface Tiling {
  rows: number;
  columns: number;
  /** Neighbouring threads take different rows and the same weights, or the other way round. */
  lanes: 'rows' | 'columns';
}

/** By the size of the result: a small one has too few large tiles to keep a device busy. */
export interface Tilings {
  large: Tiling;
  small: Tiling;
}

export type KernelLayout = Tilings & Occupancy;

export const tilingFor = (layout: KernelLayout, size: number): Tiling =>
  layout[size < 8 * layout.threads ? 'small' : 'large'];

/** Adds left[row][k] · right(k, column) to the thread's tile, for every k that `left` has. */
export type Accumulate = (
  left: string[][],
  right: (k: number, column: string, width: Width) => string,
) => void;

/** Convolutions, their gradients and matmuls are all this: sums of products, tile by tile. */
export interface Contraction {
  batches: number;
  /** Of `rows` rows each. */
  rowTiles: number;
  rows: number;
  columns: number;
  /** Writes the loops for one tile. */
  sum(s: Shader, batch: string, rowTile: string, accumulate: Accumulate): RowPlace;
}

/** For a row of the tile: its coordinates in the result, less the last, and when they are inside it. */
type RowPlace = (row: string) => { at: string[]; isInside: string };

/** The largest workgroup that leaves few threads idle. */
export const lanesFor = (threads: number): number =>
  [64, 32, 16].find((lanes) => Math.ceil(threads / lanes) * lanes <= 1.15 * threads) ?? 8;

/** Each thread's batch, row tile and column tile. */
function locate(
  s: Shader,
  { batches, rowTiles }: Contraction,
  columnTiles: number,
  sharesWeights: boolean,
): string[] {
  if (!sharesWeights) {
    const group = s.launch(Math.ceil((batches * rowTiles * columnTiles) / 64), 64);
    const [rest, columnTile] = s.divide(s.let(`${group} * 64 + lane`), columnTiles);
    return [...s.divide(rest, rowTiles), columnTile];
  }
  const lanes = lanesFor(rowTiles);
  const rowGroups = Math.ceil(rowTiles / lanes);
  const [rest, columnTile] = s.divide(
    s.launch(batches * rowGroups * columnTiles, lanes),
    columnTiles,
  );
  const [batch, rowGroup] = s.divide(rest, rowGroups);
  return [batch, s.let(`${rowGroup} * ${lanes} + lane`), columnTile];
}

export const contract =
  (work: Contraction, tiling: Tiling): Producer =>
  (s, put) => {
    s.dividesRarely = true;
    const width = widthFor(work.columns);
    const columnTiles = Math.ceil(work.columns / tiling.columns);
    const across = Math.ceil(work.columns / width / columnTiles);
    const sharesWeights = tiling.lanes === 'rows' && work.rowTiles >= 8;
    const [batch, rowTile, columnTile] = locate(s, work, columnTiles, sharesWeights);
    // Threads that differ in their columns take every so-manyth, so that their loads are neighbours.
    const columnAt = (at: number | string) =>
      s.let(
        sharesWeights
          ? `(${columnTile} * ${across} + ${at}) * ${width}`
          : `(${at} * ${s.int(columnTiles)} + ${columnTile}) * ${width}`,
      );
    const columns = range(across).map(columnAt);
    const sums = range(work.rows).map(() => columns.map(() => s.variable(zero(width))));

    const placeOf = work.sum(s, batch, rowTile, (left, right) =>
      columns.forEach((column, at) => {
        const weights = left[0].map((_, k) => right(k, column, width));
        left.forEach((values, row) => {
          const add = (sum: string, value: string, k: number) =>
            `fma(${width === 4 ? `vec4(${value})` : value}, ${weights[k]}, ${sum})`;
          s.line(`${sums[row][at]} = ${values.reduce(add, sums[row][at])};`);
        });
      }),
    );

    const isWanted = s.let(
      `(${batch} < ${s.int(work.batches)}) & (${rowTile} < ${s.int(work.rowTiles)})`,
    );
    s.inTurn(sums, (ofRow, row) => {
      const { at, isInside } = placeOf(row);
      s.inTurn(
        ofRow.map((sum) => [sum]),
        ([sum], turn) => {
          const column = columnAt(turn);
          s.when(`${isWanted} & (${isInside}) & (${column} < ${s.int(work.columns)})`, () =>
            put([...at, column], s.now(sum), width),
          );
        },
      );
    });
  };
