// The package's main file would pull Node's crypto into a page.
import alea from 'seedrandom/lib/alea.js';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export const randomFrom = (...seeds: (number | string)[]): Random => alea(seeds.join('/'));

export const below = (random: Random, count: number): number => Math.floor(random() * count);

export const between = (random: Random, low: number, high: number): number =>
  low + random() * (high - low);

export function shuffled<Item>(random: Random, items: Iterable<Item>): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
