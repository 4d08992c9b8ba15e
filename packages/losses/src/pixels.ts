import { getDevice, isTracing, surprise as surpriseAt } from '@seg/backend';
import { validateLabels } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';

/** The label of a pixel that counts for nothing. */
export const IGNORE = 255;
/** The default `ignore_index` of PyTorch's losses. */
const PYTORCH_IGNORE = -100;

/** Logits and labels as every loss needs them: one row a pixel, zero where it is ignored. */
export interface Pixels {
  /** That of the logits, to make images of rows again. */
  shape: number[];
  /** `[pixels]`: 1, or 0 where ignored. */
  valid: tf.Tensor;
  /** `[pixels]`: −log of the probability given to the true class. */
  surprise(): tf.Tensor;
  /** `[pixels]`: the mean over all classes of −log of their probability, each times its factor. */
  meanSurprise(factors?: readonly number[]): tf.Tensor;
  /** `[pixels, outputs]`: for one logit the foreground alone, else every class. */
  probabilities(): tf.Tensor;
  /** `[pixels, outputs]`: 1 at the true class. */
  truth: tf.Tensor;
  /** `[pixels]`: the factor of each pixel's class; `valid` when there are no factors. */
  byClass(factors?: readonly number[]): tf.Tensor;
}

function checkShapes(logits: tf.Tensor, labels: tf.Tensor): void {
  if (labels.dtype !== 'int32' || !tf.util.arraysEqual(logits.shape.slice(0, -1), labels.shape)) {
    throw new Error(
      `Logits of [${logits.shape.join(', ')}] need int32 labels of ` +
        `[${logits.shape.slice(0, -1).join(', ')}], got ${labels.dtype} [${labels.shape.join(', ')}].`,
    );
  }
}

/** Reads the labels where that is possible: outside a trace, on a synchronous device. */
function assertLabelRange(labels: tf.Tensor, classCount: number): void {
  if (isTracing() || getDevice().isAsynchronous) return;
  const values = (labels.dataSync() as Int32Array).map((label) =>
    label === PYTORCH_IGNORE ? IGNORE : label,
  );
  validateLabels('a loss', values, classCount);
}

export const indicator = (condition: tf.Tensor): tf.Tensor => tf.cast(condition, 'float32');

export function preparePixels(logits: tf.Tensor, labels: tf.Tensor): Pixels {
  checkShapes(logits, labels);
  const outputs = logits.shape.at(-1)!;
  const classes = Math.max(outputs, 2);
  assertLabelRange(labels, classes);
  const scores = tf.reshape(logits, [-1, outputs]);
  const ids = tf.cast(tf.reshape(labels, [-1, 1]), 'float32');
  const flat = (column: tf.Tensor) => tf.reshape(column, [-1]);

  // A compiled graph cannot throw, so there a label outside the classes is ignored like 255.
  const validColumn = indicator(tf.equal(tf.clipByValue(ids, 0, classes - 1), ids));
  const valid = flat(validColumn);
  const truth = indicator(tf.equal(ids, outputs === 1 ? 1 : tf.range(0, outputs)));

  /** Each pixel's class, and 0 where it has none. */
  const known = () => tf.cast(tf.mul(flat(ids), valid), 'int32');

  function checked(factors: readonly number[]): number[] {
    if (factors.length === classes && factors.every((factor) => factor >= 0)) return [...factors];
    throw new Error(
      `Expected a weight of 0 or more for each of ${classes} classes, got [${factors.join(', ')}].`,
    );
  }

  function surprise(): tf.Tensor {
    if (outputs > 1) return tf.mul(surpriseAt(scores, known()), valid);
    return tf.mul(flat(tf.softplus(tf.mul(scores, tf.sub(1, tf.mul(truth, 2))))), valid);
  }

  function meanSurprise(factors: readonly number[] = Array(classes).fill(1)): tf.Tensor {
    const each = outputs > 1 ? tf.neg(tf.logSoftmax(scores)) : tf.softplus(tf.mul(scores, [1, -1]));
    return tf.mul(tf.mean(tf.mul(each, checked(factors)), 1), valid);
  }

  function byClass(factors?: readonly number[]): tf.Tensor {
    if (!factors) return valid;
    return tf.mul(tf.gather(checked(factors), known()), valid);
  }

  const probabilities = () =>
    tf.mul(outputs > 1 ? tf.softmax(scores) : tf.sigmoid(scores), validColumn);
  return { shape: logits.shape, valid, truth, surprise, meanSurprise, probabilities, byClass };
}

/** Σ values / Σ weights, and 0 when the weights are all 0, as in a batch that is ignored throughout. */
export const perWeight = (values: tf.Tensor, weights: tf.Tensor): tf.Tensor =>
  tf.div(tf.sum(values), tf.maximum(tf.sum(weights), 1e-12));

export const weightedMean = (values: tf.Tensor, weights: tf.Tensor): tf.Tensor =>
  perWeight(tf.mul(values, weights), weights);
