import { describeValue, SegError, validateOptions } from '@seg/core';
import { fScores, type FScores, type Score } from './score.js';
import { Tally, type TallyOptions } from './tally.js';
import { METRIC_OPTION_RULES } from './validate.js';

const STEPS = 100;
const THRESHOLDS = Array.from({ length: STEPS - 1 }, (_, at) => (at + 1) / STEPS);

export interface CurveScores {
  /** At thresholds 0.01, 0.02 … 0.99. */
  curve: ({ threshold: number } & FScores)[];
  /** F1 at the one threshold that is best for the dataset. */
  ods: Score;
  /** F1 of the counts summed over images, each at its own best threshold. */
  ois: Score;
}

/** Hits, found pixels and true pixels. */
type Row = ArrayLike<number>;

const score = (row: Row): FScores => fScores(row[0], row[1], row[0], row[2]);

/** For two classes. A pixel is foreground when its probability is above the threshold. */
export class PrecisionRecallCurve extends Tally {
  constructor(options: TallyOptions = {}) {
    validateOptions('PrecisionRecallCurve', options, METRIC_OPTION_RULES);
    // A row for each threshold, and a last one for each image's best.
    super('a precision-recall curve', 2, 3 * STEPS, options);
  }

  add(probabilities: ArrayLike<number>, truth: ArrayLike<number>): this {
    this.validateArrays('probabilities', probabilities, truth);
    // By label, and by how many thresholds a pixel is above.
    const bins = [new Float64Array(STEPS), new Float64Array(STEPS)];
    for (let at = 0; at < truth.length; at++) {
      if (truth[at] === this.ignore) continue;
      const value = probabilities[at];
      if (!(typeof value === 'number' && value >= 0 && value <= 1))
        throw new SegError(
          'SEG_INVALID_ARGUMENT',
          `Expected probabilities from 0 to 1, got ${describeValue(value)}.`,
        );
      const nearest = Math.round(value * STEPS);
      bins[this.classOf('truth', truth[at])][
        Math.max(value > nearest / STEPS ? nearest : nearest - 1, 0)
      ]++;
    }
    const above = (bin: Float64Array, from: number) =>
      bin.subarray(from).reduce((sum, count) => sum + count, 0);
    const rows = THRESHOLDS.map((_, at) => {
      const hits = above(bins[1], at + 1);
      return [hits, hits + above(bins[0], at + 1), above(bins[1], 0)];
    });
    // Of equal ones the highest threshold wins, which finds the least in an image with no cracks.
    const best = rows.reduce((a, b) => ((score(b).f1 ?? 1) >= (score(a).f1 ?? 1) ? b : a));
    return this.addCounts([...rows, best].flat());
  }

  /** How many ground-truth foreground pixels have been counted. */
  get foregroundPixelCount(): number {
    return this.counts[2];
  }

  scores(): CurveScores {
    const row = (at: number) => score(this.counts.subarray(3 * at));
    const curve = THRESHOLDS.map((threshold, at) => ({ threshold, ...row(at) }));
    const known = curve.flatMap(({ f1 }) => f1 ?? []);
    return { curve, ods: known.length ? Math.max(...known) : null, ois: row(THRESHOLDS.length).f1 };
  }
}
