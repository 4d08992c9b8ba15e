import { createRule, rules, SegError, validateArgument } from '@seg/core';
import { parseLoss, toLoss, type Loss, type PixelCounts } from '@seg/losses';
import * as tf from '@tensorflow/tfjs-core';
import { adam, adamW, sgd, type Optimizer } from './optimizers.js';
import { constant, cosine, exponential, polynomial, type Schedule } from './schedules.js';

const OPTIMIZERS = { sgd, adam, adamw: adamW };
const SCHEDULES = { cosine, polynomial, exponential, constant };

export type OptimizerName = keyof typeof OPTIMIZERS;
export type ScheduleName = keyof typeof SCHEDULES;

/** A loss, or a sum as text, such as `dice + 0.5*focal`. */
export type LossOption = Loss | string;
/** An optimizer, its name, or `tf.train.adam`, `sgd` or `momentum`, whose hyperparameters it takes. */
export type OptimizerOption = Optimizer | OptimizerName | tf.Optimizer;
export type ScheduleOption = Schedule | ScheduleName;

/** The factory that `value` names or is, as in `optimizer: 'adamW'` or `optimizer: adamW`. */
const findFactory = <Factory>(
  factories: Record<string, Factory>,
  value: unknown,
): Factory | undefined =>
  Object.entries(factories).find(
    ([name, factory]) =>
      value === factory || (typeof value === 'string' && value.toLowerCase() === name),
  )?.[1];

/** Throws if one of `settings` is set, since the complete `owner` would ignore it. */
function assertUnset(subject: string, owner: string, settings: Record<string, unknown>): void {
  const name = Object.keys(settings).find((key) => settings[key] !== undefined);
  if (name === undefined) return;
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `${subject} got both ${name} and a complete ${owner}. Pass ${name} to the function that creates the ${owner}, or pass the ${owner} by name.`,
  );
}

/** @param pixelCounts The training set's, for class weights that are given by a formula. */
export const resolveLoss = (subject: string, loss: LossOption, pixelCounts?: PixelCounts): Loss =>
  typeof loss === 'string' ? parseLoss(loss, pixelCounts) : toLoss(subject, loss);

function convertTensorFlowOptimizer(optimizer: tf.Optimizer): Optimizer | undefined {
  const config = optimizer.getConfig() as Record<string, number>;
  const { learningRate: rate, momentum = 0, beta1, beta2, epsilon, useNesterov } = config;
  const className = optimizer.getClassName();
  if (className === 'Adam') return adam({ rate, betas: [beta1, beta2], epsilon });
  return ['SGD', 'Momentum'].includes(className) && !useNesterov
    ? sgd({ rate, momentum })
    : undefined;
}

const OPTIMIZER = createRule(
  'sgd(), adam() or adamW() of @seg/train, or the name of one',
  (value) => rules.function.test((value as Partial<Optimizer> | undefined)?.rule),
);

/** @param defaultAdamRate The learning rate of Adam and AdamW where `rate` is absent. */
export function resolveOptimizer(
  subject: string,
  {
    optimizer = 'adamw',
    rate,
    weightDecay,
  }: { optimizer?: OptimizerOption; rate?: number; weightDecay?: number },
  defaultAdamRate?: number,
): Optimizer {
  const create = findFactory(OPTIMIZERS, optimizer);
  if (create)
    return create({ rate: rate ?? (create === sgd ? undefined : defaultAdamRate), weightDecay });
  const converted =
    (optimizer instanceof tf.Optimizer && convertTensorFlowOptimizer(optimizer)) || optimizer;
  validateArgument(subject, 'optimizer', converted, OPTIMIZER);
  assertUnset(subject, 'optimizer', { rate, weightDecay });
  return converted as Optimizer;
}

const SCHEDULE = createRule(
  `(progress) => factor, or ${rules.oneOf(Object.keys(SCHEDULES)).expected}`,
  rules.function.test,
);

export function resolveSchedule(
  subject: string,
  { schedule = 'cosine', warmup }: { schedule?: ScheduleOption; warmup?: number },
): Schedule {
  const create = findFactory(SCHEDULES, schedule);
  if (create) return create({ warmup });
  validateArgument(subject, 'schedule', schedule, SCHEDULE);
  assertUnset(subject, 'schedule', { warmup });
  return schedule as Schedule;
}
