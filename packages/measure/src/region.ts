/** Connected pixels of one label. Its box starts at `left` and `top`, and ends before `right` and `bottom`. */
export class Region {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly pixels: number;

  /** Runs are given row by row: `rows` has the first of each row, and then their number. */
  constructor(
    readonly mask: { width: number; height: number },
    readonly label: number,
    readonly top: number,
    readonly rows: number[],
    readonly starts: number[],
    readonly ends: number[],
  ) {
    this.left = starts.reduce((a, b) => Math.min(a, b));
    this.right = ends.reduce((a, b) => Math.max(a, b));
    this.bottom = top + rows.length - 1;
    this.pixels = ends.reduce((sum, end, run) => sum + end - starts[run], 0);
  }

  /** The run that holds a pixel, or −1. */
  runAt(x: number, y: number): number {
    if (y < this.top || y >= this.bottom) return -1;
    let low = this.rows[y - this.top];
    let high = this.rows[y - this.top + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (x < this.starts[middle]) high = middle;
      else if (x >= this.ends[middle]) low = middle + 1;
      else return middle;
    }
    return -1;
  }

  has(x: number, y: number): boolean {
    return this.runAt(x, y) >= 0;
  }

  forEachRun(visit: (y: number, start: number, end: number, run: number) => void): void {
    for (let y = this.top, run = 0; y < this.bottom; y++) {
      for (; run < this.rows[y - this.top + 1]; run++)
        visit(y, this.starts[run], this.ends[run], run);
    }
  }
}
