import { pair, type Pair } from '@seg/backend';
import { createRule, rules, SegError, validateArgument, validateOptions } from '@seg/core';
import {
  classList,
  cropsPerImage,
  getCropSize,
  pixelCounts,
  resizedExtent,
  planAugmentation,
} from '@seg/data';
import type { AugmentOption, BatchPlan, Dataset, Split } from '@seg/data';
import { deepSupervision, describeLoss, type Loss } from '@seg/losses';
import { computeClassPermutation, type Model } from '@seg/models';
import { budgetOf, type Budget } from './budget.js';
import { DEFAULT_BUDGET, defaultsFor, getDefaultLoss, needsMosaic } from './defaults.js';
import { MODEL, PLAN_OPTION_RULES } from './fit-options.js';
import type { Optimizer } from './optimizers.js';
import { resolveLoss, resolveOptimizer, resolveSchedule } from './resolve-options.js';
import type { LossOption, OptimizerOption, ScheduleOption } from './resolve-options.js';
import type { Schedule } from './schedules.js';

export interface PlanOptions extends Budget {
  /** By default cross-entropy + Dice, with class weights if more than two classes are imbalanced. */
  loss?: LossOption;
  /** For the main head and then the auxiliary ones. */
  headWeights?: number[];
  optimizer?: OptimizerOption;
  /** The learning rate, unless `optimizer` is an object, which has its own. */
  rate?: number;
  /** Likewise. */
  weightDecay?: number;
  schedule?: ScheduleOption;
  /** The fraction of the run in which the learning rate rises, unless `schedule` is a function. */
  warmup?: number;
  /** Of the crops: one number, or height and width. */
  size?: number | Pair;
  batch?: number;
  /** Lay a batch's crops side by side as one image. By default, for small crops of two classes. */
  mosaic?: boolean;
  /** The model's tile size for prediction, if it is to change. */
  tile?: number | Pair;
  /** Amounts in place of the defaults, or steps of `@seg/data/augment` in place of them all. */
  augment?: AugmentOption;
  /** For the order of the photos, their augmentation and dropout. */
  seed?: number;
  /** In steps. By default, validation takes about a tenth of the time at most. */
  validateEvery?: number;
}

/** A run's options, with their defaults filled in. */
export interface Plan extends BatchPlan {
  train: Split;
  val: Split;
  budget: Budget;
  loss: Loss;
  optimizer: Optimizer;
  schedule: Schedule;
  tile: Pair;
  validateEvery?: number;
}

function checkModel({ settings, network }: Model, { classes, channels }: Dataset): void {
  if (network.parameters().size === 0)
    throw new Error('Every layer is frozen, so there is nothing to train.');
  if (settings.classes.length !== classes.length) {
    throw new Error(
      `The model has ${settings.classes.length} classes, the dataset ${classes.length}.`,
    );
  }
  const dataClasses = classList(classes);
  if (
    computeClassPermutation(settings.classes, dataClasses).some((label, index) => label !== index)
  ) {
    const [expected, actual] = [settings.classes, dataClasses].map((list) =>
      list.map(({ name }) => name).join(', '),
    );
    throw new SegError(
      'SEG_INVALID_MODEL',
      `The model has the classes ${expected}, and the dataset has them in another order: ${actual}. ` +
        'Train withClasses(model, data.classes).',
    );
  }
  const { length: taken } = settings.normalization.mean;
  if (channels && channels !== taken) {
    throw new Error(
      `The model takes ${taken} channels, and the photos have ${channels}. Create it with channels: ${channels}.`,
    );
  }
}

const DATASET = createRule(
  'a dataset with classes and splits, as from await openDataset(directory)',
  (value) => {
    const { classes, splits } = (value ?? {}) as Partial<Dataset>;
    return Array.isArray(classes) && rules.object.test(splits);
  },
);

export function checkData(data: Dataset) {
  validateArgument('training', 'data', data, DATASET);
  const {
    classes,
    splits: { train, val },
  } = data;
  if (!train?.items.length) throw new Error('The dataset has no training photos.');
  if (!val?.items.length) {
    throw new Error('Training needs a `val` split, or two or more photos to hold one out of.');
  }
  if (pixelCounts(train, classes.length).filter(Boolean).length < 2) {
    throw new Error('The training masks hold only one class, so there is nothing to learn.');
  }
  return { train, val };
}

/** The loss of `options` or the default one, with its head weights. Class weights are counted on `data`. */
export function resolvePlanLoss({ loss, headWeights }: PlanOptions, data: Dataset): Loss {
  const { classes } = data;
  const { train } = checkData(data);
  const counts = train.items.map(({ pixels }) => classes.map((_, label) => pixels[label] ?? 0));
  const resolved = resolveLoss('training', loss ?? getDefaultLoss(train, classes.length), counts);
  return headWeights ? deepSupervision(resolved, headWeights) : resolved;
}

/** No larger than the photos need. */
function defaultSize(model: Model, { items }: Split): Pair {
  const extents = items.map((item) => resizedExtent(item, model.settings.resize));
  const shortest = extents.reduce(
    (most, { width, height }) => Math.max(most, Math.min(width, height)),
    0,
  );
  return pair(Math.min(defaultsFor(model).size, Math.ceil(shortest / 32) * 32));
}

export function planRun(model: Model, data: Dataset, options: PlanOptions): Plan {
  validateArgument('training', 'model', model, MODEL);
  validateOptions('training', options, PLAN_OPTION_RULES);
  const { train, val } = checkData(data);
  checkModel(model, data);
  const defaults = defaultsFor(model);
  const { batch = defaults.batch, seed = 0, validateEvery } = options;
  const size = pair(
    options.size ?? getCropSize('fit', options.augment) ?? defaultSize(model, train),
  );
  // A network that predicts in tiles like its crops sees the same padding in inference as in training.
  const {
    mosaic = !model.definition.tilesLikeCrops &&
      needsMosaic(data.classes.length, Math.min(...size)),
  } = options;
  const seen = cropsPerImage({ batch, mosaic }).map((count, axis) => count * size[axis]) as Pair;
  const tile = pair(
    options.tile ?? (model.definition.tilesLikeCrops ? seen : model.settings.tileSize),
  );
  return {
    train,
    val,
    budget: budgetOf(options) ?? DEFAULT_BUDGET,
    loss: resolvePlanLoss(options, data),
    optimizer: resolveOptimizer('training', options, defaults.rate),
    schedule: resolveSchedule('training', options),
    batch,
    size,
    mosaic,
    tile,
    resize: model.settings.resize,
    augment: planAugmentation('fit', options.augment, size, defaults.augment),
    seed,
    classCount: data.classes.length,
    validateEvery,
  };
}

/** The choices that shape the weights, as plain values. */
export const describePlan = ({
  loss,
  optimizer,
  schedule,
  batch,
  size,
  mosaic,
  augment,
  seed,
}: Plan) => ({
  loss: describeLoss(loss),
  optimizer: optimizer.description,
  schedule: schedule.description ?? 'custom',
  batch,
  size,
  mosaic,
  augment: Array.isArray(augment) ? 'custom' : augment,
  seed,
});
