import { SegError } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { defineOp } from '../op.js';
import { validateTensors } from './validation.js';

const column = (values: tf.Tensor) => tf.reshape(values, [-1, 1]);

const oneHot = (labels: tf.Tensor, classes: number) =>
  tf.cast(tf.equal(column(labels), tf.range(0, classes, 1, 'int32')), 'float32');

export const SurpriseGradient = defineOp<
  Record<'dy' | 'probabilities' | 'labels', tf.Tensor>,
  object
>({
  name: 'SegSurpriseGradient',
  shapes: ({ probabilities }) => [probabilities.shape],
  portable: ({ dy, probabilities, labels }) =>
    tf.mul(tf.sub(probabilities, oneHot(labels, probabilities.shape[1]!)), column(dy)),
});

/** Gives the surprise, then the probabilities. */
export const Surprise = defineOp<Record<'logits' | 'labels', tf.Tensor>, object, 'labels'>({
  name: 'SegSurprise',
  shapes: ({ logits, labels }) => [labels.shape, logits.shape],
  portable({ logits, labels }) {
    const logarithms = tf.logSoftmax(logits);
    return [
      tf.neg(tf.sum(tf.mul(logarithms, oneHot(labels, logits.shape[1]!)), 1)),
      tf.exp(logarithms),
    ];
  },
  gradient: {
    inputs: ['labels'],
    outputs: [1],
    of: (dy, { labels, outputs: [probabilities] }) => ({
      logits: () => SurpriseGradient.run({ dy, probabilities, labels }, {})[0],
      labels: () => tf.zeros(labels.shape),
    }),
  },
});

/** −log softmax(logits)[label], for each row of [rows, classes] and its int32 label. */
export function surprise(logits: tf.Tensor, labels: tf.Tensor): tf.Tensor {
  validateTensors('surprise', { logits, labels });
  if (
    logits.rank !== 2 ||
    labels.rank !== 1 ||
    labels.size !== logits.shape[0] ||
    labels.dtype !== 'int32'
  ) {
    throw new SegError(
      'SEG_INVALID_SHAPE',
      `surprise expects logits of [rows, classes] and int32 labels of [rows], got [${logits.shape.join(', ')}] and ${labels.dtype} [${labels.shape.join(', ')}].`,
    );
  }
  return Surprise.run({ logits, labels }, {})[0];
}
