import { createRule, rules, validateArgument } from '@seg/core';

/** How many pixels each class has, in each image. */
export type PixelCounts = readonly (readonly number[])[];

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

const PIXEL_COUNTS = createRule(
  'an array with, for each image, an array of pixel counts by class',
  (value) =>
    rules.array(rules.array(rules.number({ min: 0 }))).test(value) &&
    (value as PixelCounts).length > 0,
);

/** An image's list may end before the classes that it lacks. */
function byClass(images: PixelCounts): number[] {
  validateArgument('class weights', 'pixel counts', images, PIXEL_COUNTS);
  const length = images.reduce((maxLength, pixels) => Math.max(maxLength, pixels.length), 0);
  return Array.from({ length }, (_, label) => total(images.map((pixels) => pixels[label] ?? 0)));
}

/** (N − N_c) / N, as in the U-Net-R paper. */
export const complementWeights = (images: PixelCounts): number[] =>
  byClass(images).map((pixels, _, all) => 1 - pixels / total(all));

/** 10000 / √N_c, as in the PA-SNet paper; 0 for a class with no pixels. */
export const inverseSqrtWeights = (images: PixelCounts): number[] =>
  byClass(images).map((pixels) => pixels && 10000 / Math.sqrt(pixels));

/**
 * The median frequency over a class's own, which is its share of the images that hold it; 0 for a
 * class with no pixels. Eigen and Fergus, 2015.
 */
export function medianFrequencyWeights(images: PixelCounts): number[] {
  const frequencies = byClass(images).map(
    (pixels, label) => pixels && pixels / total(images.filter((image) => image[label]).map(total)),
  );
  const sorted = frequencies.filter(Boolean).sort((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return frequencies.map((frequency) => frequency && median / frequency);
}
