/** How finely work is cut up to keep a device busy. */
export interface Occupancy {
  /** What a kernel aims for. */
  threads: number;
  /** The fewest turns of a loop that are worth a thread. */
  shortestRun: number;
  /** The most threads that join their sums through a workgroup's memory. */
  team: number;
}

/** A GPU waits for memory unless it has very many threads. On a CPU, threads and barriers cost. */
export const OCCUPANCY = {
  gpu: { threads: 2 ** 17, shortestRun: 8, team: 256 },
  cpu: { threads: 2 ** 14, shortestRun: 64, team: 1 },
} satisfies Record<string, Occupancy>;
