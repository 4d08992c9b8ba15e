import { markRun, noBits, type Bits } from './bits.js';
import { endOfRun, Tally, type LabelMap, type TallyOptions } from './tally.js';
import { validateLabelMaps } from './validate.js';

/** One class in one image. Where the truth is ignored, neither shape is marked. */
export interface Shapes {
  predicted: Bits;
  truth: Bits;
  valid: Bits;
}

/** Counts of each class that depend on where its pixels lie. */
export abstract class ShapeTally extends Tally {
  constructor(
    name: string,
    classes: number,
    private readonly perClass: number,
    options: TallyOptions,
  ) {
    super(name, classes, classes * perClass, options);
  }

  protected abstract count(shapes: Shapes): number[];

  add(predicted: LabelMap, truth: LabelMap): this {
    validateLabelMaps(this.constructor.name, predicted, truth);
    const { width, height } = truth;
    const valid = noBits(width, height);
    const shapes: Shapes[] = [];
    const of = (label: number) =>
      (shapes[label] ??= { predicted: noBits(width, height), truth: noBits(width, height), valid });
    for (let y = 0, row = 0; y < height; y++, row += width) {
      for (let at = row, end; at < row + width; at = end) {
        end = endOfRun(predicted.labels, truth.labels, at, row + width);
        if (truth.labels[at] === this.ignore) continue;
        markRun(valid, y, at - row, end - row);
        markRun(of(this.classOf('truth', truth.labels[at])).truth, y, at - row, end - row);
        markRun(
          of(this.classOf('prediction', predicted.labels[at])).predicted,
          y,
          at - row,
          end - row,
        );
      }
    }
    const counts = new Float64Array(this.counts.length);
    shapes.forEach((each, label) => counts.set(this.count(each), label * this.perClass));
    return this.addCounts(counts);
  }

  protected byClass(): number[][] {
    const { perClass } = this;
    return Array.from({ length: this.classes }, (_, label) => [
      ...this.counts.subarray(label * perClass, (label + 1) * perClass),
    ]);
  }
}
