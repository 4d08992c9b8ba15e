import { relu } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { COUNT, validateConstructor } from '../validate.js';

const EXPANSION = 6;

/** Each input's copies side by side, so that a depthwise convolution gives several outputs of it. */
const repeat = { forward: (x: tf.Tensor) => tf.concat(Array(EXPANSION).fill(x), 3) };

const OPTION_RULES = { stride: COUNT };

/**
 * [N, H, W, inputs] → [N, ⌈H / stride⌉, ⌈W / stride⌉, outputs]. y = relu(conv1×1(depthwise(conv3×3(x))) + x),
 * six times as wide in the middle. With a stride there is a second depthwise, and x goes through a
 * separable convolution. Yu et al., 2021.
 */
export class GatherExpand extends Module {
  readonly body: Sequential;
  readonly shortcut: Sequential;

  constructor(inputs: number, outputs: number, options: { stride?: number } = {}) {
    super();
    validateConstructor(
      'GatherExpand',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { stride = 1 } = options;
    const [wide, activation] = [EXPANSION * inputs, 'none' as const];
    const depthwise = (groups: number, step = 1) =>
      new ConvBlock(groups, groups, { groups, stride: step, activation });
    const project = (from: number) => new ConvBlock(from, outputs, { size: 1, activation });
    const changes = stride > 1 || inputs !== outputs;
    this.body = new Sequential(
      new ConvBlock(inputs, inputs),
      repeat,
      depthwise(wide, stride),
      changes && depthwise(wide),
      { forward: relu },
      project(wide),
    );
    this.shortcut = new Sequential(
      ...(changes ? [depthwise(inputs, stride), project(inputs)] : []),
    );
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return relu(tf.add(this.body.forward(x, mode), this.shortcut.forward(x, mode)));
  }
}
