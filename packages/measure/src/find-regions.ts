import { createRule, rules, validateArgument, validateOptions } from '@seg/core';
import { LABELS_RULE } from './option-rules.js';
import { Region } from './region.js';
import { Runs } from './runs.js';

export const IGNORE = 255;

interface RegionOptions {
  /** By default, all but 0 and 255. */
  labels?: number[];
  /** Whether pixels that meet only at a corner are connected. */
  diagonals?: boolean;
}

/** For each run, the first run of its region. */
function connect(runs: Runs, isWanted: boolean[], reach: number): Int32Array {
  const { rows, ends, labels } = runs;
  const first = new Int32Array(runs.count).map((_, run) => run);
  const rootOf = (run: number): number => {
    while (first[run] !== run) run = first[run] = first[first[run]];
    return run;
  };
  for (let y = 1; y < runs.height; y++) {
    for (let run = rows[y], above = rows[y - 1]; run < rows[y + 1]; run++) {
      if (!isWanted[labels[run]]) continue;
      const start = runs.startOf(run, y);
      while (ends[above] + reach <= start) above++;
      for (
        let other = above;
        other < rows[y] && runs.startOf(other, y - 1) < ends[run] + reach;
        other++
      ) {
        if (labels[other] !== labels[run]) continue;
        const a = rootOf(run);
        const b = rootOf(other);
        first[Math.max(a, b)] = Math.min(a, b);
      }
    }
  }
  for (let run = 0; run < first.length; run++) first[run] = first[first[run]];
  return first;
}

const RUNS_RULE = createRule('the result of runsOf(mask)', (value) => value instanceof Runs);

/** The regions of some labels, in the order of their first pixels. */
export function findRegions(runs: Runs, options: RegionOptions = {}): Generator<Region> {
  validateArgument('findRegions', 'runs', runs, RUNS_RULE);
  validateOptions('findRegions', options, { labels: LABELS_RULE, diagonals: rules.boolean });
  return generateRegions(runs, options);
}

function* generateRegions(runs: Runs, { labels, diagonals }: RegionOptions): Generator<Region> {
  const isWanted = Array.from(
    { length: 256 },
    (_, label) => labels?.includes(label) ?? (label > 0 && label < IGNORE),
  );
  const first = connect(runs, isWanted, Number(Boolean(diagonals)));
  // Chains each region's runs, from the last one back.
  const next = new Int32Array(first.length);
  for (let run = first.length - 1; run >= 0; run--) {
    if (first[run] === run) continue;
    next[run] = next[first[run]];
    next[first[run]] = run;
  }

  for (let top = 0; top < runs.height; top++) {
    for (let root = runs.rows[top]; root < runs.rows[top + 1]; root++) {
      if (first[root] !== root || !isWanted[runs.labels[root]]) continue;
      const [rows, starts, ends]: number[][] = [[0], [], []];
      let [run, y] = [root, top];
      do {
        if (run >= runs.rows[y + 1]) y = top + rows.push(starts.length) - 1;
        starts.push(runs.startOf(run, y));
        ends.push(runs.ends[run]);
      } while ((run = next[run]));
      rows.push(starts.length);
      yield new Region(runs, runs.labels[root], top, rows, starts, ends);
    }
  }
}
