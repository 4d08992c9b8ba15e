import * as tf from '@tensorflow/tfjs-core';

/** The side of a tile of outputs. */
export type Tile = 2 | 4;

/** Besides infinity. These round less than the usual ±2 (Barabasz et al., 2020). */
const POINTS = { 2: [0, 1, -1], 4: [0, 1, -1, 2, -0.5] };

/** The coefficients of Π (x − root), the constant first. */
const withRoots = (roots: number[]): number[] =>
  roots.reduce(
    (terms, root) => [...terms, 0].map((term, at) => (terms[at - 1] ?? 0) - root * term),
    [1],
  );

/** A polynomial's values at the points, from its `count` coefficients. */
const evaluation = (points: number[], count: number): number[][] => [
  ...points.map((point) => Array.from({ length: count }, (_, power) => point ** power)),
  Array.from({ length: count }, (_, power) => Number(power === count - 1)),
];

/** The same map down and across, as one matrix. */
const squared = (matrix: number[][]): tf.Tensor2D =>
  tf.tensor2d(
    matrix.flatMap((down) => matrix.map((across) => down.flatMap((a) => across.map((b) => a * b)))),
  );

/**
 * Toom and Cook's matrices, each [(tile + 2)², pixels]. A tile of a 3×3 convolution is
 * outputsᵀ · ((taps · filter) ⊙ (windows · window)). Lavin and Gray, 2016.
 */
export function matrices(tile: Tile) {
  const points = POINTS[tile];
  const others = points.map((point) => points.filter((other) => other !== point));
  const divisors = points.map((point, at) =>
    others[at].reduce((all, other) => all * (point - other), 1),
  );
  const taps = evaluation(points, 3).map((row, at) =>
    row.map((term) => term / (divisors[at] ?? 1)),
  );
  return {
    windows: squared([...others.map((roots) => [...withRoots(roots), 0]), withRoots(points)]),
    outputs: squared(evaluation(points, tile)),
    taps: squared(taps),
    turnedTaps: squared(taps.map((row) => row.toReversed())),
  };
}
