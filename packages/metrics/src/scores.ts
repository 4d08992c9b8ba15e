import { createRule, rules, validateArgument } from '@seg/core';
import { ConfusionMatrix } from './confusion-matrix.js';
import { fScores, headline, mean, total, type FScores, type Score } from './score.js';
import type { Classes } from './tally.js';
import { getClassNames } from './validate.js';

export interface Overlap extends FScores {
  iou: Score;
}

export interface ClassScores extends Overlap {
  name: string;
  /** How many pixels truly are of this class. */
  pixels: number;
}

/** The `Overlap` is the foreground's for two classes, else the mean over classes. */
export interface Scores extends Overlap {
  pixelAccuracy: Score;
  /** The mean of the classes' recalls. */
  meanAccuracy: Score;
  meanIoU: Score;
  frequencyWeightedIoU: Score;
  classes: ClassScores[];
}

const MATRIX = createRule('a ConfusionMatrix', (value) => value instanceof ConfusionMatrix);

/** A class absent from both truth and prediction is left out of means; one only predicted scores 0. */
export function scores(matrix: ConfusionMatrix, classNames?: Classes): Scores {
  validateArgument('scores', 'matrix', matrix, MATRIX);
  const { classes: count, counts } = matrix;
  const names = getClassNames('scores', classNames ?? count);
  validateArgument('scores', 'names', names, rules.array(rules.string, count));
  const ids = Array.from({ length: count }, (_, id) => id);
  const cell = (actual: number, found: number) => counts[actual * count + found];
  const classes = ids.map((id): ClassScores => {
    const pixels = total(ids.map((found) => cell(id, found)));
    const found = total(ids.map((actual) => cell(actual, id)));
    const hits = cell(id, id);
    const iou = pixels + found ? hits / (pixels + found - hits) : null;
    return { name: names[id], pixels, ...fScores(hits, found, hits, pixels), iou };
  });

  const pixels = total(classes.map((scored) => scored.pixels));
  const share = (counted: number[]) => (pixels ? total(counted) / pixels : null);
  const each = (key: keyof Overlap) => classes.map((scored) => scored[key]);
  return {
    precision: headline(each('precision')),
    recall: headline(each('recall')),
    f1: headline(each('f1')),
    iou: headline(each('iou')),
    pixelAccuracy: share(ids.map((id) => cell(id, id))),
    meanAccuracy: mean(each('recall')),
    meanIoU: mean(each('iou')),
    frequencyWeightedIoU: share(classes.map((scored) => scored.pixels * (scored.iou ?? 0))),
    classes,
  };
}
