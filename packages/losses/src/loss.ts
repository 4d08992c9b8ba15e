import { createRule, rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { preparePixels, type Pixels } from './pixels.js';

export interface Loss {
  /** Logits are [N, H, W, outputs], with one output for two classes; labels are int32 [N, H, W]. */
  (logits: tf.Tensor, labels: tf.Tensor): tf.Tensor;
  /** What logs show, and what a resumed run compares. */
  description?: string;
  /** Its own way of taking several heads. */
  ofHeads?(heads: tf.Tensor[], labels: tf.Tensor): tf.Tensor;
}

/** A loss written once for two classes, many classes and ignored pixels. */
export function defineLoss(name: string, options: object, of: (pixels: Pixels) => tf.Tensor): Loss {
  validateArgument('defineLoss', 'name', name, rules.string);
  validateArgument('defineLoss', 'options', options, rules.object);
  validateArgument('defineLoss', 'function', of, rules.function);
  const settings = Object.entries(options).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}=${JSON.stringify(value)}`],
  );
  const loss: Loss = (logits, labels) => tf.tidy(() => of(preparePixels(logits, labels)));
  loss.description = settings.length ? `${name}(${settings.join(', ')})` : name;
  return loss;
}

export const describeLoss = (loss: Loss): string => loss.description ?? (loss.name || 'custom');

const LOSS = createRule(
  'a loss such as dice(), or (logits, labels) => scalar',
  rules.function.test,
);

/**
 * Validates a loss that `subject` received. A built-in loss that was not called, as in `sum(dice)`,
 * gets its default options.
 */
export function toLoss(subject: string, loss: Loss | (() => Loss)): Loss {
  validateArgument(subject, 'loss', loss, LOSS);
  return 'optionLimits' in loss ? (loss as () => Loss)() : (loss as Loss);
}
