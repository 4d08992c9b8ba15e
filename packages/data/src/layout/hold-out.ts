import { groupBy } from '@seg/core';
import { randomFrom, shuffled } from '../random.js';

const SHARE = 0.1;
const MOST = 200;
const FEWEST_PHOTOS = 6;

const TILE_NUMBER = /(?:[-_. ]+(?:tile|patch|crop|row|col|[rcxy])?[-_]?\d+(?:x\d+)?|\s*\(\d+\))$/i;

/**
 * Groups the tiles of each photo, by their names less two trailing numbers. A group that would
 * hold over half of all files is a naming scheme (`IMG_0001`), so its files drop one number, or none.
 */
export function photoGroups(stems: string[], members = [...stems.keys()], dropped = 2): number[][] {
  const groups = groupBy(members, (index) => {
    let photo = stems[index].toLowerCase();
    for (let times = 0; times < dropped; times++) photo = photo.replace(TILE_NUMBER, '');
    return photo;
  });
  return [...groups.values()].flatMap((group) =>
    dropped > 0 && group.length > stems.length / 2
      ? photoGroups(stems, group, dropped - 1)
      : [group],
  );
}

/** Gives each file one of some parts, in about these proportions, with all tiles of a photo in one. */
export function shareOut(stems: string[], shares: number[]): number[] {
  const sizes = shares.map(() => 0);
  const parts = Array<number>(stems.length);
  const groups = shuffled(randomFrom('share out'), photoGroups(stems)).sort(
    (a, b) => b.length - a.length,
  );
  for (const group of groups) {
    // An empty part goes first, and then the one that is least full.
    const fullness = shares.map((share, part) =>
      !share ? Infinity : sizes[part] ? (sizes[part] + group.length / 2) / share : -share,
    );
    const part = fullness.indexOf(Math.min(...fullness));
    sizes[part] += group.length;
    for (const index of group) parts[index] = part;
  }
  return parts;
}

/**
 * The indexes of about a tenth of these files, at most about 200, with all tiles of a photo on one
 * side. The choice depends on the names alone, so every run on a dataset validates alike.
 */
export function holdOut(stems: string[]): Set<number> {
  const groups = shuffled(randomFrom('hold out'), photoGroups(stems));
  const wanted = Math.min(Math.ceil(stems.length * SHARE), MOST);
  const held = new Set<number>();
  if (groups.length < 2) return held;
  // Photos with few tiles go first, so that no one photo decides which checkpoint is best.
  const isLarge = (group: number[]) => Number(group.length > wanted / FEWEST_PHOTOS);
  for (const group of groups.toSorted((a, b) => isLarge(a) - isLarge(b))) {
    if (held.size < wanted && held.size + group.length <= 1.5 * wanted) {
      for (const index of group) held.add(index);
    }
  }
  return held.size ? held : new Set(groups.reduce((a, b) => (b.length < a.length ? b : a)));
}
