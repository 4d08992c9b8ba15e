import { groupBy } from '@seg/core';
import { loadSample, pixelCounts, resizedExtent, resizeMask } from '@seg/data';
import type { Extent, Resize, Split } from '@seg/data';
import {
  computeWidthQuantile,
  measureShapeWidths,
  sumBoundaryLengths,
  type WidthSample,
} from './shape-widths.js';

const MASK_COUNT = 24;
const MIN_MASK_COUNT_PER_CLASS = 2;
/** A class with less of all boundaries has no thin end: it is stray pixels. Thin shapes have long boundaries. */
const MIN_BOUNDARY_FRACTION = 0.005;

/** Of a split, at the size at which a model would see it. */
export interface DatasetStatistics {
  /** Of the median image. */
  extent: Extent;
  /** Each class's fraction of the labeled pixels. */
  classFractions: number[];
  /** In pixels: the median over the foreground classes of each one's median width. */
  medianWidth: number;
  /** In pixels: the minimum over all classes of each one's width at `thinFraction` of its boundary length. */
  thinWidth: number;
}

/**
 * For each class but the first, masks at even ranks of its pixel count. Thin shapes have few pixels,
 * so they are represented in any order of the files.
 */
function selectMasks({ items }: Split, classCount: number): Set<number> {
  const countPerClass = Math.max(
    Math.round(MASK_COUNT / (classCount - 1)),
    MIN_MASK_COUNT_PER_CLASS,
  );
  const selected = new Set<number>();
  for (let label = 1; label < classCount; label++) {
    const ranked = [...items.keys()]
      .filter((index) => items[index].pixels[label])
      .sort((a, b) => items[a].pixels[label] - items[b].pixels[label]);
    for (let rank = 0.5; rank < countPerClass && ranked.length; rank++)
      selected.add(ranked[Math.floor((rank * ranked.length) / countPerClass)]);
  }
  return selected;
}

export function computeClassFractions(split: Split, classCount: number): number[] {
  const counts = pixelCounts(split, classCount);
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

export async function computeDatasetStatistics(
  split: Split,
  classCount: number,
  { resize, thinFraction }: { resize?: Resize; thinFraction: number },
): Promise<DatasetStatistics> {
  const samples: WidthSample[][] = [];
  for (const index of selectMasks(split, classCount)) {
    const { mask } = await loadSample(split, index);
    samples.push(measureShapeWidths(resizeMask(mask, resizedExtent(mask, resize))));
  }
  const byClass = [...groupBy(samples.flat(), ({ label }) => label).values()];
  const minBoundaryLength = MIN_BOUNDARY_FRACTION * sumBoundaryLengths(byClass.flat());
  const thinWidths = byClass
    .filter((classSamples) => sumBoundaryLengths(classSamples) >= minBoundaryLength)
    .map((classSamples) => computeWidthQuantile(classSamples, thinFraction));
  const medianWidths = byClass
    .filter(([{ label }]) => label > 0)
    .map((classSamples) => computeWidthQuantile(classSamples, 0.5))
    .sort((a, b) => a - b);
  const byArea = split.items.toSorted((a, b) => a.width * a.height - b.width * b.height);
  return {
    extent: resizedExtent(byArea[byArea.length >> 1], resize),
    classFractions: computeClassFractions(split, classCount),
    medianWidth: medianWidths[medianWidths.length >> 1] ?? 0,
    thinWidth: thinWidths.length ? Math.min(...thinWidths) : 0,
  };
}
