import { rules, validateOptions } from '@seg/core';
import { combine, countBoth, markRun, type Bits } from './bits.js';
import { dilate } from './dilate.js';
import type { Score } from './score.js';
import { ShapeTally, type Shapes } from './shape-tally.js';
import type { Classes, TallyOptions } from './tally.js';
import { getClassNames, METRIC_OPTION_RULES } from './validate.js';

export interface BoundaryOptions extends TallyOptions {
  /** The band's width as a share of the image's diagonal: 0.02 by default. */
  ratio?: number;
}

/**
 * The IoU of the bands just inside the edges of the two shapes. Cheng et al., 2021; as in their
 * code, the image's own edge counts, and distance is the larger of down and across.
 */
export class BoundaryIoU extends ShapeTally {
  private readonly ratio: number;

  constructor(classes: Classes, options: BoundaryOptions = {}) {
    const classCount = getClassNames('BoundaryIoU', classes).length;
    validateOptions('BoundaryIoU', options, {
      ...METRIC_OPTION_RULES,
      ratio: rules.number({ min: 0, max: 1 }),
    });
    const { ratio = 0.02 } = options;
    super(`boundaries ${ratio} wide`, classCount, 2, options);
    this.ratio = ratio;
  }

  protected count({ predicted, truth, valid }: Shapes): number[] {
    const [width, height] = [valid.width, valid.words.length / valid.stride];
    const reach = Math.max(Math.round(this.ratio * Math.hypot(width, height)), 1);
    function band(shape: Bits): Bits {
      const near = dilate(combine(valid, shape, 'and not'), reach, 'square');
      for (let y = 0; y < height; y++) {
        const edge = y < reach || y >= height - reach ? width : Math.min(reach, width);
        markRun(near, y, 0, edge);
        markRun(near, y, width - edge, width);
      }
      return combine(shape, near, 'and');
    }
    const [a, b] = [band(predicted), band(truth)];
    const both = countBoth(a, b);
    return [both, countBoth(a, a) + countBoth(b, b) - both];
  }

  /** For each class. */
  scores(): Score[] {
    return this.byClass().map(([both, either]) => (either ? both / either : null));
  }
}
