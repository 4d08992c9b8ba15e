import { rules, validateArgument, validateOptions } from '@seg/core';
import { countBoth } from './bits.js';
import { dilate } from './dilate.js';
import { fScores, type FScores } from './score.js';
import { ShapeTally, type Shapes } from './shape-tally.js';
import type { Classes, TallyOptions } from './tally.js';
import { getClassNames, METRIC_OPTION_RULES } from './validate.js';

/**
 * Precision = |P ∩ dilate(T)| / |P| and recall = |dilate(P) ∩ T| / |T|, dilating by a disc whose
 * radius is the tolerance in pixels.
 */
export class WithinTolerance extends ShapeTally {
  constructor(
    classes: Classes,
    readonly tolerance: number,
    options: TallyOptions = {},
  ) {
    const classCount = getClassNames('WithinTolerance', classes).length;
    validateArgument('WithinTolerance', 'tolerance', tolerance, rules.number({ min: 0 }));
    validateOptions('WithinTolerance', options, METRIC_OPTION_RULES);
    super(`counts within ${tolerance} px`, classCount, 4, options);
  }

  protected count({ predicted, truth }: Shapes): number[] {
    return [
      [predicted, truth],
      [truth, predicted],
    ].flatMap(([own, other]) => [
      countBoth(own, dilate(other, this.tolerance, 'disc')),
      countBoth(own, own),
    ]);
  }

  /** For each class. */
  scores(): FScores[] {
    return this.byClass().map(([right, found, reached, actual]) =>
      fScores(right, found, reached, actual),
    );
  }
}
