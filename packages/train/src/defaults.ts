import type { Split } from '@seg/data';
import type { Model } from '@seg/models';
import { computeClassFractions } from './dataset-statistics.js';
import { getDeviceProfile } from './device-profile.js';

/** A crack shows in a small crop, has no up, and comes in all widths. */
const TWO_CLASSES = { size: 128, batch: 8, augment: { quarterTurns: true, scale: 0.75 } };

/** A scene needs its context, and mostly has an up. */
const MANY_CLASSES = { size: 256, batch: 4, augment: { quarterTurns: false, scale: 0.25 } };

export function defaultsFor({ settings, definition }: Model) {
  const { batchScale, cropScale } = getDeviceProfile();
  const crops = settings.classes.length === 2 ? TWO_CLASSES : MANY_CLASSES;
  const defaults = {
    /** For Adam and AdamW. */
    rate: 0.003,
    ...crops,
    size: crops.size * cropScale,
    ...definition.training,
  };
  return { ...defaults, batch: defaults.batch * batchScale };
}

export const DEFAULT_BUDGET = { minutes: 10 };

export const UNWEIGHTED_LOSS = 'cross-entropy + dice';
/** Classes are weighted once one has this many times the pixels of another. */
const MAX_UNWEIGHTED_RATIO = 10;

export function getDefaultLoss(train: Split, classCount: number): string {
  const fractions = computeClassFractions(train, classCount);
  const isSkewed =
    classCount > 2 && Math.max(...fractions) > MAX_UNWEIGHTED_RATIO * Math.min(...fractions);
  return isSkewed ? 'cross-entropy(weights=inverse-sqrt) + dice' : UNWEIGHTED_LOSS;
}

/**
 * In small crops most receptive fields include zero padding, so accuracy drops in the interior of
 * full-size images. A mosaic prevents that, but in a scene its seams mislead more than padding does.
 *
 * @param cropSize The shorter side of a crop, as the network sees it.
 */
export const needsMosaic = (classCount: number, cropSize: number): boolean =>
  classCount === 2 && cropSize < getDeviceProfile().mosaicBelow;
