import { createRule, rules, SegError, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { describeLoss, toLoss, type Loss } from './loss.js';
import { scheduled, type ScheduledValue } from './scheduled.js';

const SCALAR = createRule(
  'a scalar tensor',
  (value) => value instanceof tf.Tensor && value.size === 1,
);
const WEIGHT = rules.union(rules.number(), createRule('(progress) => number', rules.function.test));

function computeLoss(loss: Loss, logits: tf.Tensor, labels: tf.Tensor): tf.Tensor {
  const value = loss(logits, labels);
  validateArgument(`the loss ${describeLoss(loss)}`, 'result', value, SCALAR);
  return value.rank ? tf.reshape(value, []) : value;
}

/** The loss of a network's main and auxiliary logits: their plain sum, unless the loss weighs them. */
export const lossOfHeads = (loss: Loss, heads: tf.Tensor[], labels: tf.Tensor): tf.Tensor =>
  tf.tidy(
    () =>
      loss.ofHeads?.(heads, labels) ??
      tf.addN(heads.map((head) => computeLoss(loss, head, labels))),
  );

function combined(description: string, ofHeads: NonNullable<Loss['ofHeads']>): Loss {
  const loss: Loss = (logits, labels) => tf.tidy(() => ofHeads([logits], labels));
  return Object.assign(loss, { description, ofHeads });
}

export function sum(...terms: Loss[]): Loss {
  const losses = terms.flat().map((term) => toLoss('sum', term));
  if (losses.length === 0)
    throw new SegError('SEG_INVALID_ARGUMENT', 'sum expected at least one loss, got none.');
  return combined(losses.map(describeLoss).join(' + '), (heads, labels) =>
    tf.addN(losses.map((loss) => lossOfHeads(loss, heads, labels))),
  );
}

/**
 * A loss times a weight, as a term of a `sum`.
 *
 * @param weight A number, or a function of the run's progress that is called before every step.
 */
export function weighted(weight: number | ScheduledValue, term: Loss): Loss {
  const loss = toLoss('weighted', term);
  validateArgument('weighted', 'weight', weight, WEIGHT);
  const isConstant = typeof weight === 'number';
  return combined(`${isConstant ? weight : 'scheduled'}*${describeLoss(loss)}`, (heads, labels) =>
    tf.mul(lossOfHeads(loss, heads, labels), isConstant ? weight : scheduled(weight)),
  );
}

/** Σ weight · loss(head), the main head first. Heads past the list take its last weight. */
export function deepSupervision(term: Loss, weights: readonly number[]): Loss {
  const loss = toLoss('deepSupervision', term);
  validateArgument('deepSupervision', 'weights', weights, rules.array(rules.number()));
  if (!(weights[0] > 0) || !weights.every((weight) => weight >= 0)) {
    throw new Error(
      `Expected head weights of 0 or more, the first above 0; got [${weights.join(', ')}].`,
    );
  }
  return combined(
    `(${describeLoss(loss)}) on heads weighted ${weights.join(', ')}`,
    (heads, labels) =>
      tf.addN(
        heads.flatMap((head, index) => {
          const weight = weights[index] ?? weights.at(-1);
          return weight ? tf.mul(computeLoss(loss, head, labels), weight) : [];
        }),
      ),
  );
}
