// The package's main file would pull Node's crypto into a page.
import alea from 'seedrandom/lib/alea.js';

/** A stream of numbers from 0 up to 1, the same for the same seeds. */
export const seededRandom = (...seeds: number[]): (() => number) => alea(seeds.join('/'));
