import { resize } from '@seg/backend';
import { rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { FEATURE_MAP } from './validate.js';

/** Joins feature maps of one size, given as arguments or in an array, along their channels. */
export function join(...maps: (tf.Tensor | tf.Tensor[])[]): tf.Tensor {
  const flattened = maps.flat();
  validateArgument('join', 'maps', flattened, rules.array(FEATURE_MAP));
  return tf.concat(flattened, 3);
}

/** Resizes a feature map to the height and width of another. */
export function resizeLike(x: tf.Tensor, other: tf.Tensor): tf.Tensor {
  validateArgument('resizeLike', 'x', x, FEATURE_MAP);
  validateArgument('resizeLike', 'other', other, FEATURE_MAP);
  return resize(x, [other.shape[1]!, other.shape[2]!]);
}

/** Doubles a feature map's height and width, bilinearly. */
export function double(x: tf.Tensor): tf.Tensor {
  validateArgument('double', 'x', x, FEATURE_MAP);
  return resize(x, [2 * x.shape[1]!, 2 * x.shape[2]!]);
}
