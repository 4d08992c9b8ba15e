import { describeValue, SegError, validateArgument } from '@seg/core';
import { NUMBERS, validateMerge } from './validate.js';

/** The class of each pixel, row by row. */
export interface LabelMap {
  width: number;
  height: number;
  labels: ArrayLike<number>;
}

/** Their count, their names, or objects with a name, such as a dataset's `classes`. */
export type Classes = number | readonly (string | { name: string })[];

export interface TallyOptions {
  /** The true label of pixels that are not counted: 255 by default. */
  ignore?: number;
}

export interface StoredTally {
  /** What was counted, and how. Only equal kinds merge. */
  kind: string;
  counts: ArrayLike<number>;
}

/** Counts that add up over images and over processes, and become scores only at the end. */
export abstract class Tally implements StoredTally {
  readonly counts: Float64Array;
  readonly kind: string;
  protected readonly ignore: number;

  constructor(
    name: string,
    readonly classes: number,
    size: number,
    { ignore = 255 }: TallyOptions,
  ) {
    this.kind = `${name} of ${classes} classes`;
    this.counts = new Float64Array(size);
    this.ignore = ignore;
  }

  /** Adds the counts of another, or of its `toJSON()` from another process. */
  merge(other: StoredTally): this {
    validateMerge(this, other);
    return this.addCounts(other.counts);
  }

  toJSON(): { kind: string; counts: number[] } {
    return { kind: this.kind, counts: [...this.counts] };
  }

  protected addCounts(counts: ArrayLike<number>): this {
    for (let at = 0; at < this.counts.length; at++) this.counts[at] += counts[at];
    return this;
  }

  /** Throws unless both are arrays of numbers, of the same length. */
  protected validateArrays(
    name: string,
    predicted: ArrayLike<number>,
    truth: ArrayLike<number>,
  ): void {
    validateArgument(this.constructor.name, name, predicted, NUMBERS);
    validateArgument(this.constructor.name, 'truth', truth, NUMBERS);
    if (predicted.length === truth.length) return;
    throw new SegError(
      'SEG_INVALID_SHAPE',
      `The prediction has ${predicted.length} pixels and the truth ${truth.length}.`,
    );
  }

  protected classOf(where: string, label: number): number {
    if (label >>> 0 === label && label < this.classes) return label;
    throw new SegError(
      'SEG_INVALID_LABEL',
      `The ${where} holds ${describeValue(label)}; expected a class from 0 to ${this.classes - 1}.`,
    );
  }
}

/** Where the two labels first differ from those at `start`. Masks are mostly long runs, so tallies go by them. */
export function endOfRun(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  start: number,
  limit: number,
): number {
  const first = a[start];
  const second = b[start];
  let at = start + 1;
  while (at < limit && a[at] === first && b[at] === second) at++;
  return at;
}
