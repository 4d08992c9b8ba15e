import { rules, SegError, validateArgument, validateOptions } from '@seg/core';
import { BoundaryIoU } from './boundary-iou.js';
import { ClDice } from './cl-dice.js';
import { ConfusionMatrix } from './confusion-matrix.js';
import { PrecisionRecallCurve, type CurveScores } from './curve.js';
import { headline, type Score } from './score.js';
import { scores, type ClassScores, type Scores } from './scores.js';
import type { Classes, LabelMap, StoredTally, Tally, TallyOptions } from './tally.js';
import { WithinTolerance } from './tolerance.js';
import {
  getClassNames,
  STORED_COUNTS,
  METRIC_OPTION_RULES,
  validateLabelMaps,
  validateMerge,
} from './validate.js';

export interface ScorerOptions extends TallyOptions {
  /** In pixels. Precision, recall and F1 then allow it; the other scores stay exact. */
  tolerance?: number;
  /** Add boundary IoU and clDice, and for two classes with probabilities the curve, ODS and OIS. */
  allMetrics?: boolean;
}

interface ShapeScores {
  boundaryIoU?: Score;
  clDice?: Score;
}

export interface AllScores extends Scores, ShapeScores, Partial<CurveScores> {
  tolerance?: number;
  classes: (ClassScores & ShapeScores)[];
}

/** Feeds each image to all the chosen metrics. */
export class Scorer {
  private readonly matrix: ConfusionMatrix;
  private readonly near?: WithinTolerance;
  private readonly boundary?: BoundaryIoU;
  private readonly lines?: ClDice;
  private readonly curve?: PrecisionRecallCurve;
  private readonly names: string[];
  private readonly ignore?: number;

  constructor(classes: Classes, options: ScorerOptions = {}) {
    const names = getClassNames('Scorer', classes);
    validateOptions('Scorer', options, {
      ...METRIC_OPTION_RULES,
      tolerance: rules.number({ min: 0 }),
      allMetrics: rules.boolean,
    });
    const { tolerance, allMetrics, ignore } = options;
    this.names = names;
    this.ignore = ignore;
    this.matrix = new ConfusionMatrix(names.length, { ignore });
    if (tolerance) this.near = new WithinTolerance(names.length, tolerance, { ignore });
    if (!allMetrics) return;
    this.boundary = new BoundaryIoU(names.length, { ignore });
    this.lines = new ClDice(names.length, { ignore });
    if (names.length === 2) this.curve = new PrecisionRecallCurve({ ignore });
  }

  /** Counts one image. If it throws, nothing of that image has been counted. */
  add(predicted: LabelMap & { probabilities?: ArrayLike<number> }, truth: LabelMap): this {
    validateLabelMaps('Scorer', predicted, truth);
    // This validates the labels, and the curve the probabilities, before any count changes.
    const matrix = new ConfusionMatrix(this.names.length, { ignore: this.ignore });
    matrix.add(predicted.labels, truth.labels);
    if (predicted.probabilities) this.curve?.add(predicted.probabilities, truth.labels);
    for (const tally of [this.near, this.boundary, this.lines]) tally?.add(predicted, truth);
    this.matrix.merge(matrix);
    return this;
  }

  /** Adds the counts of another scorer, or of its `toJSON()` from another process. */
  merge(other: Scorer | StoredTally[]): this {
    const [own, given] = [this.tallies(), other instanceof Scorer ? other.tallies() : other];
    validateArgument('merge', 'other', given, rules.array(STORED_COUNTS));
    const [into, from] = [own, given].map((tallies) => tallies.map(({ kind }) => kind).join(', '));
    if (into !== from)
      throw new SegError('SEG_INVALID_ARGUMENT', `Cannot merge ${from} into ${into}.`);
    own.forEach((tally, index) => validateMerge(tally, given[index]));
    own.forEach((tally, at) => tally.merge(given[at]));
    return this;
  }

  toJSON(): StoredTally[] {
    return this.tallies().map((tally) => tally.toJSON());
  }

  scores(): AllScores {
    const all: AllScores = scores(this.matrix, this.names);
    function put(key: 'precision' | 'recall' | 'f1' | keyof ShapeScores, byClass?: Score[]): void {
      byClass?.forEach((score, label) => (all.classes[label][key] = score));
      if (byClass) all[key] = headline(byClass);
    }
    for (const key of ['precision', 'recall', 'f1'] as const) {
      put(
        key,
        this.near?.scores().map((scored) => scored[key]),
      );
    }
    put('boundaryIoU', this.boundary?.scores());
    put('clDice', this.lines?.scores());
    const curve = this.curve?.counts.some(Boolean) && this.curve.scores();
    if (curve) this.assertCurveComplete(all.classes[1].pixels);
    return { ...all, ...(this.near && { tolerance: this.near.tolerance }), ...curve };
  }

  /** ODS and OIS of only some images would not be comparable with the other scores. */
  private assertCurveComplete(expectedPixels: number): void {
    const actualPixels = this.curve!.foregroundPixelCount;
    if (actualPixels === expectedPixels) return;
    throw new SegError(
      'SEG_INVALID_ARGUMENT',
      `Scorer received probabilities for ${actualPixels} of ${expectedPixels} foreground pixels: expected them for every image or for none.`,
    );
  }

  private tallies(): Tally[] {
    return [this.matrix, this.near, this.boundary, this.lines, this.curve].filter(
      (tally) => !!tally,
    );
  }
}
