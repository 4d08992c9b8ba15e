import { rules, validateArgument, validateMask } from '@seg/core';

export interface LabelMask {
  width: number;
  height: number;
  /** The class of each pixel, row by row. */
  labels: Uint8Array;
}

/** About 200 MB of runs. Masks of real scenes have far fewer; noise has more. */
const MOST_RUNS = 20_000_000;

function doubled<Values extends Int32Array | Uint8Array>(values: Values): Values {
  const larger = new (values.constructor as new (length: number) => Values)(2 * values.length);
  larger.set(values);
  return larger;
}

/** A mask as the runs of one label along its rows, so that its memory follows its edges and not its area. */
export class Runs {
  /** The column at which each run ends. The next of its row starts there. */
  ends = new Int32Array(1024);
  labels = new Uint8Array(1024);
  /** The first run of each row, and then the number of runs. */
  readonly rows = [0];

  constructor(readonly width: number) {
    validateArgument('Runs', 'width', width, rules.integer({ min: 1 }));
  }

  get height(): number {
    return this.rows.length - 1;
  }

  get count(): number {
    return this.rows[this.height];
  }

  startOf(run: number, row: number): number {
    return run === this.rows[row] ? 0 : this.ends[run - 1];
  }

  /** Takes the next whole rows of the mask. */
  add(labels: Uint8Array): this {
    const { width } = this;
    if (labels?.length !== 0) {
      const height = Math.ceil(labels?.length / width) || 1;
      validateMask('Runs.add', { width, height, labels }, 'rows');
    }
    const words = new DataView(labels.buffer, labels.byteOffset, labels.length);
    let { count } = this;
    for (let first = 0; first < labels.length; first += width) {
      while (count + width > this.ends.length)
        [this.ends, this.labels] = [doubled(this.ends), doubled(this.labels)];
      const { ends, labels: kinds } = this;
      for (let at = first, end = first + width; at < end; count++) {
        const label = labels[at];
        const four = Math.imul(label, 0x01010101);
        while (at + 4 <= end && words.getInt32(at) === four) at += 4;
        while (at < end && labels[at] === label) at++;
        ends[count] = at - first;
        kinds[count] = label;
      }
      if (count > MOST_RUNS) {
        throw new RangeError(
          `The mask is too speckled to measure: it has over ${MOST_RUNS / 1e6} million runs of one class.`,
        );
      }
      this.rows.push(count);
    }
    return this;
  }
}

export function runsOf(mask: LabelMask): Runs {
  validateMask('runsOf', mask);
  return new Runs(mask.width).add(mask.labels);
}
