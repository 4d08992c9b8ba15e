import { validateOptions } from '@seg/core';
import { toBytes } from './bits.js';
import { fScores, type Score } from './score.js';
import { ShapeTally, type Shapes } from './shape-tally.js';
import { skeleton } from './skeleton.js';
import type { Classes, TallyOptions } from './tally.js';
import { getClassNames, METRIC_OPTION_RULES } from './validate.js';

/**
 * The harmonic mean of the share of the predicted skeleton that lies in the truth, and of the true
 * skeleton in the prediction. It rewards unbroken lines, whatever their width. Shit et al., 2021.
 */
export class ClDice extends ShapeTally {
  constructor(classes: Classes, options: TallyOptions = {}) {
    const classCount = getClassNames('ClDice', classes).length;
    validateOptions('ClDice', options, METRIC_OPTION_RULES);
    super('skeletons', classCount, 4, options);
  }

  protected count({ predicted, truth }: Shapes): number[] {
    const shapes = [toBytes(predicted), toBytes(truth)];
    return shapes.flatMap((own, side) => {
      const [line, other] = [skeleton(own, truth.width), shapes[1 - side]];
      let [inside, length] = [0, 0];
      for (let at = line.indexOf(1); at >= 0; at = line.indexOf(1, at + 1), length++)
        inside += other[at];
      return [inside, length];
    });
  }

  /** For each class. */
  scores(): Score[] {
    return this.byClass().map(
      ([right, found, reached, actual]) => fScores(right, found, reached, actual).f1,
    );
  }
}
