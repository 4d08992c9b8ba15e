import { validateOptions } from '@seg/core';
import { endOfRun, Tally, type Classes, type TallyOptions } from './tally.js';
import { getClassNames, METRIC_OPTION_RULES } from './validate.js';

/** Counts pixels, row by row: the row is the true class, the column the predicted one. */
export class ConfusionMatrix extends Tally {
  constructor(classes: Classes, options: TallyOptions = {}) {
    const classCount = getClassNames('ConfusionMatrix', classes).length;
    validateOptions('ConfusionMatrix', options, METRIC_OPTION_RULES);
    super('a confusion matrix', classCount, classCount * classCount, options);
  }

  add(predicted: ArrayLike<number>, truth: ArrayLike<number>): this {
    this.validateArrays('predicted', predicted, truth);
    const { classes, ignore } = this;
    // Counted apart, so that a refused image leaves nothing behind.
    const counts = new Float64Array(classes * classes);
    for (let at = 0, end; at < truth.length; at = end) {
      end = endOfRun(predicted, truth, at, truth.length);
      if (truth[at] === ignore) continue;
      counts[
        this.classOf('truth', truth[at]) * classes + this.classOf('prediction', predicted[at])
      ] += end - at;
    }
    return this.addCounts(counts);
  }
}
