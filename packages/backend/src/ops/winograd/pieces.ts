import * as tf from '@tensorflow/tfjs-core';
import { runs } from '../runs.js';
import type { Tile } from './matrices.js';

/** The values in a piece's largest array: few enough to stay in a processor's cache. */
const PIECE_VALUES = 3_000_000;

export interface Tiling {
  tile: Tile;
  /** A tile's pixels are this far apart, so dilation² tiles share each block. */
  dilation: number;
}

/** Whole images, or a band of one image's rows. */
interface Piece {
  image: number;
  images: number;
  top: number;
  rows: number;
}

/** Tiles cover whole blocks. */
const covered = (side: number, { tile, dilation }: Tiling): number =>
  Math.ceil(side / (tile * dilation)) * tile * dilation;

export const tileCount = ([batch, height, width]: number[], tiling: Tiling): number =>
  (batch * covered(height, tiling) * covered(width, tiling)) / tiling.tile ** 2;

/** Each piece reads the whole filter, so one with a large filter is larger too. */
export function piecesOf(
  shape: number[],
  [, , inputs, outputs]: number[],
  tiling: Tiling,
): Piece[] {
  const [batch, height] = shape;
  const most = Math.max(
    PIECE_VALUES / (tiling.tile + 2) ** 2 / Math.max(inputs, outputs),
    2 * Math.min(inputs, outputs),
  );
  const share = most / tileCount([1, ...shape.slice(1)], tiling);
  if (share >= 1)
    return runs(batch, Math.floor(share)).map(([image, images]) => ({
      image,
      images,
      top: 0,
      rows: height,
    }));
  const bands = runs(height, share * height, tiling.tile * tiling.dilation);
  return runs(batch, 1).flatMap(([image]) =>
    bands.map(([top, rows]) => ({ image, images: 1, top, rows })),
  );
}

/** Moves the pixels of maps of this size between pieces and tiles. */
export function tiler([, height, width]: number[], tiling: Tiling) {
  const { tile, dilation } = tiling;
  const columns = covered(width, tiling);
  /** Where the nth tile along a side starts. */
  const start = (nth: number) => Math.floor(nth / dilation) * tile * dilation + (nth % dilation);
  // Odd, because rows a power of two apart fall into one cache set. The spare tile reads pixel 0.
  const countIn = ({ images, rows }: Piece) => tileCount([images, rows, width], tiling) | 1;

  /** Calls `visit` with each pixel of each tile, as its place in [side², tiles] and in the piece. */
  function eachPixel(
    piece: Piece,
    side: number,
    visit: (at: number, image: number, y: number, x: number) => void,
  ) {
    const [down, across, count] = [
      covered(piece.rows, tiling) / tile,
      columns / tile,
      countIn(piece),
    ];
    for (let nth = 0; nth < piece.images * down * across; nth++) {
      const row = Math.floor(nth / across);
      const [image, y, x] = [Math.floor(row / down), start(row % down), start(nth % across)];
      for (let i = 0; i < side; i++)
        for (let j = 0; j < side; j++)
          visit((i * side + j) * count + nth, image, y + i * dilation, x + j * dilation);
    }
  }

  const made = new Map<string, tf.Tensor>();
  function indices(
    kind: string,
    piece: Piece,
    length: number,
    fill: (indices: Int32Array) => void,
  ) {
    const key = `${kind} ${piece.images} ${piece.rows}`;
    if (!made.has(key)) {
      const values = new Int32Array(length);
      fill(values);
      made.set(key, tf.tensor1d(values, 'int32'));
    }
    return made.get(key)!;
  }

  /** `[side², tiles · C]`: a piece's tiles, or with a margin of 1 their windows. */
  function cut(map: tf.Tensor, piece: Piece, margin: 0 | 1): tf.Tensor {
    const { image, images, top, rows } = piece;
    const [side, edge, channels] = [tile + 2 * margin, margin * dilation, map.shape[3]!];
    const [first, end] = [Math.max(top - edge, 0), Math.min(top + rows + edge, height)];
    const [tall, wide] = [covered(rows, tiling) + 2 * edge, columns + 2 * edge];
    // A slice of the first axis copies nothing.
    const seen = tf.slice(
      tf.reshape(map, [-1, width, channels]),
      image * height + first,
      images * (end - first),
    );
    const above = first - (top - edge);
    const padding: [number, number][] = [
      [0, 0],
      [above, tall - above - (end - first)],
      [edge * channels, (wide - edge - width) * channels],
    ];
    const lines = tf.reshape(seen, [images, end - first, width * channels]);
    const table = tf.reshape(padding.flat().some(Boolean) ? tf.pad(lines, padding) : lines, [
      -1,
      channels,
    ]);
    const places = indices(`cut ${margin}`, piece, side * side * countIn(piece), (all) =>
      eachPixel(piece, side, (at, nth, y, x) => (all[at] = (nth * tall + y) * wide + x)),
    );
    return tf.reshape(tf.gather(table, places), [side * side, -1]);
  }

  /** [tile², tiles · C] to the piece's pixels, [pixels, C]. */
  function join(tiles: tf.Tensor, piece: Piece): tf.Tensor {
    const { images, rows } = piece;
    const places = indices('join', piece, images * rows * width, (all) =>
      eachPixel(piece, tile, (at, nth, y, x) => {
        if (y < rows && x < width) all[(nth * rows + y) * width + x] = at;
      }),
    );
    return tf.gather(tf.reshape(tiles, [tile * tile * countIn(piece), -1]), places);
  }

  return { cut, join };
}
