import { getDevice } from '@seg/backend';
import { validateOptions } from '@seg/core';
import { describeExtent, type Dataset } from '@seg/data';
import { budgetOf, estimateStepCount } from './budget.js';
import { CONFIG_RULES, type Config } from './config.js';
import { computeDatasetStatistics, type DatasetStatistics } from './dataset-statistics.js';
import { DEFAULT_BUDGET, getDefaultLoss, needsMosaic } from './defaults.js';
import { getDeviceProfile } from './device-profile.js';
import { checkData } from './plan.js';

/** From here on, a run has the time for more weights and finer detail. */
const MANY_STEPS = 10_000;
/** The network is to see the median shape this many pixels wide. A long run doubles every minimum width. */
const MIN_MEDIAN_WIDTH = 6;

/**
 * Crops as the network sees them, and the minimum width of each class's thin end: the `thinFraction`
 * of its boundary length that belongs to the thinnest shapes. A scene needs more context than a crack,
 * and its poles and far objects taper to a pixel or two without being what a network misses most.
 */
const TASKS = {
  twoClasses: { side: 128, batch: 8, thinFraction: 0.1, minThinWidth: 3 },
  more: { side: 160, batch: 6, thinFraction: 0.25, minThinWidth: 1.5 },
};

export interface Choice {
  /** What was given, with the choices in its gaps. */
  config: Config;
  /** What they were made for, as a sentence. */
  reason: string;
}

function describe(statistics: DatasetStatistics, long: boolean): string {
  const { extent, classFractions: shares, medianWidth, thinWidth } = statistics;
  const percent = (share: number) => `${Number((100 * share).toPrecision(2))}%`;
  const classes =
    shares.length === 2
      ? `a foreground of ${percent(shares[1])}`
      : `classes of ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;
  const shapes = `shapes about ${Math.round(medianWidth)} px wide (${Math.round(thinWidth)} px at the thin end)`;
  return `Chosen for photos of ${describeExtent(extent)}, ${classes}, ${shapes}, and a ${long ? 'long' : 'short'} run.`;
}

/** Picks the network, crop and loss for this data, budget and backend. Whatever is given stays. */
export async function chooseConfig(
  data: Dataset,
  given: Omit<Config, 'model'> = {},
): Promise<Choice> {
  validateOptions<Config>('chooseConfig', given, CONFIG_RULES);
  const { train } = checkData(data);
  const task = data.classes.length === 2 ? TASKS.twoClasses : TASKS.more;
  const statistics = await computeDatasetStatistics(train, data.classes.length, {
    resize: given.resize,
    thinFraction: task.thinFraction,
  });
  const { batchScale, cropScale, network } = getDeviceProfile();
  const [side, batch] = [task.side, task.batch * batchScale];
  const stepCount = estimateStepCount(
    budgetOf(given) ?? DEFAULT_BUDGET,
    train.items.length / (given.batch ?? batch),
    getDevice().stepsPerMinute,
  );
  const long = stepCount >= MANY_STEPS;
  const shorter = Math.min(statistics.extent.width, statistics.extent.height);
  const room = Math.min(shorter, ...[given.size ?? []].flat()) / side;
  const { medianWidth, thinWidth } = statistics;
  const widthRatio = Math.min(medianWidth / MIN_MEDIAN_WIDTH, thinWidth / task.minThinWidth);
  const maxShrink = Math.min(room, widthRatio / (long ? 2 : 1));
  const set = {
    shrink: [4, 2].find((factor) => factor <= maxShrink) ?? 1,
    ...network[long ? 'long' : 'short'],
    ...(given.pretrained && { encoder: 'resnet18' }),
    ...given.set,
  };
  const size =
    given.size ?? Math.min(side * cropScale * Number(set.shrink), Math.ceil(shorter / 32) * 32);
  const inputSize = Math.min(...[size].flat()) / Number(set.shrink);
  const chosen: Config = {
    model: 'light-unet',
    size,
    batch,
    ...(needsMosaic(data.classes.length, inputSize) && { mosaic: true }),
    loss: getDefaultLoss(train, data.classes.length),
    // A high rate would wipe out what the encoder has learnt.
    ...(given.pretrained && given.optimizer !== 'sgd' && { rate: 0.001 }),
  };
  const overrides = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  return { config: { ...chosen, ...overrides, set }, reason: describe(statistics, long) };
}
