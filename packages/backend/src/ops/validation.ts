import { createRule, rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';

export const TENSOR_RULE = createRule('a tensor', (value) => value instanceof tf.Tensor);

export const VARIABLE_RULE = createRule('a variable', (value) => value instanceof tf.Variable);

export const SIZE_RULE = rules.size();

export const PADDING_RULE = rules.size(0);

export const SLIDING_RULES = {
  bias: TENSOR_RULE,
  stride: SIZE_RULE,
  dilation: SIZE_RULE,
  padding: PADDING_RULE,
};

/** Throws unless each value of `tensors`, which is keyed by parameter name, is a tensor. */
export function validateTensors(subject: string, tensors: Record<string, unknown>): void {
  for (const name in tensors) validateArgument(subject, name, tensors[name], TENSOR_RULE);
}
