import { Conv2d, ConvBlock, resizeLike, Sequential, type Layer, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';

export const classify = (inputs: number, outputs: number): Conv2d =>
  new Conv2d(inputs, outputs, { size: 1 });

/** A 3×3 block to this width, and then the logits. */
export const deepHead = (inputs: number, width: number, outputs: number): Sequential =>
  new Sequential(new ConvBlock(inputs, width), classify(width, outputs));

/** Each head's logits for its map, at the images' size. All but the first are auxiliary. */
export const readOut = (
  heads: Layer[],
  maps: tf.Tensor[],
  images: tf.Tensor,
  mode: Mode,
): tf.Tensor[] =>
  heads
    .slice(0, mode.auxiliary ? undefined : 1)
    .map((head, at) => resizeLike(head.forward(maps[at], mode), images));
