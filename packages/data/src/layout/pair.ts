import { groupBy } from '@seg/core';
import type { SplitName } from '../dataset.js';
import { placeFiles, type Place, type Roles } from './place.js';

export interface Pair {
  /** Absent when no folder on its path names a split. */
  split?: SplitName;
  image: string;
  mask: string;
}

export interface Pairing {
  pairs: Pair[];
  /** Files that could go together in more than one way. */
  rivals: { images: string[]; masks: string[] }[];
  loneImages: string[];
  loneMasks: string[];
}

const joined = (levels: string[]): string => levels.filter(Boolean).join(' ');

/** What the folders of a photo and its mask must share, from the most to the least. */
const FOLDER_KEYS: ((place: Place) => string)[] = [
  ({ split, levels }) => `${split} ${joined(levels)}`,
  ({ split, levels }) => `${split} ${joined(levels.slice(1))}`,
  ({ split, levels }) => `${split} ${joined(levels.slice(0, -1))}`,
  ({ split }) => `${split}`,
  () => '',
];
const ANY_SUFFIX = 3;

const losslessness = ({ file }: Place): number =>
  /\.png$/i.test(file) ? 2 : Number(/\.(gif|bmp|tiff?)$/i.test(file));

/** The masks among files of one name: by their paths' words, or else by their formats. */
function masksOf(group: Place[]): Place[] {
  for (const rank of [({ lean }: Place) => lean, losslessness]) {
    const highest = group.reduce((most, place) => Math.max(most, rank(place)), -Infinity);
    const top = group.filter((place) => rank(place) === highest);
    if (top.length === group.length) continue;
    return top.filter((place) => place.saysMask || losslessness(place));
  }
  return [];
}

const filesOf = (places: Place[]): string[] => places.map(({ file }) => file);

function pairPlaces(places: Place[]): Pairing {
  const pairs = new Map<Place, Pair>();
  const rivals = new Map<Place, Pairing['rivals'][number]>();
  const fruitful = new Set<string>();
  let left = places;

  function settle(group: Place[], isLoose: boolean): void {
    const masks = masksOf(group);
    const images = group.filter((place) => !masks.includes(place));
    if (!masks.length) return;
    const [[image], [mask]] = [images, masks];
    if (group.length > 2) {
      // In a looser match, only a whole folder of further masks for one photo is a rival.
      const isRival = (place: Place) =>
        !isLoose || (images.length === 1 && !fruitful.has(place.folder));
      const rivalry = { images: filesOf(images), masks: filesOf(masks) };
      for (const place of group)
        if (!rivals.has(place) && isRival(place)) rivals.set(place, rivalry);
      return;
    }
    if (pairs.has(image) || pairs.has(mask)) return;
    if (image.split && mask.split && image.split !== mask.split) return;
    // Two folders that pair otherwise do not pair with each other.
    if (isLoose && fruitful.has(image.folder) && fruitful.has(mask.folder)) return;
    const pair = { split: image.split ?? mask.split, image: image.file, mask: mask.file };
    pairs.set(image, pair).set(mask, pair);
  }

  FOLDER_KEYS.forEach((folderKey, looseness) => {
    for (let form = 0; form <= ANY_SUFFIX && left.length; form++) {
      const isLoose = looseness > 0 || form === ANY_SUFFIX;
      const wanted = new Set(left.map(({ names }) => names[form]));
      const named = places.filter(({ names }) => wanted.has(names[form]));
      const groups = groupBy(named, (place) => `${folderKey(place)}/${place.names[form]}`);
      for (const group of groups.values()) settle(group, isLoose);
      for (const place of named) if (pairs.has(place)) fruitful.add(place.folder);
      left = left.filter((place) => !pairs.has(place));
    }
  });

  const lone = left.filter((place) => !rivals.has(place));
  return {
    pairs: [...new Set(pairs.values())].sort((a, b) => (a.image < b.image ? -1 : 1)),
    rivals: [...new Set(left.flatMap((place) => rivals.get(place) ?? []))],
    loneImages: filesOf(lone.filter(({ saysMask }) => !saysMask)),
    loneMasks: filesOf(lone.filter(({ saysMask }) => saysMask)),
  };
}

/**
 * A photo and its mask have one name and like folders, once the words that say "image", "mask" or
 * a split are taken out. The closest matches are made first, and a looser one only if it is unique.
 */
export function pairFiles(files: string[], roles?: Roles): Pairing {
  const places = placeFiles(files.toSorted(), roles);
  const main = places.filter(({ isAside }) => !isAside);
  const pairing = pairPlaces(main);
  return pairing.pairs.length || main.length === places.length ? pairing : pairPlaces(places);
}

/**
 * The masks in a folder that may hold photos or overlays too. `path` leaves out folders that only
 * say what is in them, so `masks/a.png` matches `a.png`.
 */
export function masksAmong(files: string[]): { file: string; path: string }[] {
  const paired = new Set(pairFiles(files).pairs.map(({ mask }) => mask));
  const places = placeFiles(files);
  const isMixed = paired.size > 0 || places.some(({ saysMask, folder }) => saysMask && folder);
  return places
    .filter(({ file, saysMask }) => !isMixed || saysMask || paired.has(file))
    .map(({ file, split, levels, names }) => ({
      file,
      path: [split, joined(levels), names[1]].filter(Boolean).join('/'),
    }));
}
