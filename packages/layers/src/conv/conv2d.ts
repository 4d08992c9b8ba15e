import { conv2d, imageShape, pair, type Conv2dOptions, type Pair } from '@seg/backend';
import { validateArgument } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import { fanInUniform, filled, normal } from '../initializers.js';
import { Module } from '../module.js';
import { FEATURE_MAP, validateConstructor, validateMultiple } from '../validate.js';
import { CONV_RULES } from './option-rules.js';
import { getSameWindows, padEnd, type SameWindow } from './same-padding.js';

export interface ConvOptions {
  /** The filter's height and width: 3 by default. */
  size?: number | Pair;
  stride?: number | Pair;
  dilation?: number | Pair;
  /** Zeros on each side. `same`, the default, gives ⌈H / stride⌉ for any size; `valid` is 0. */
  padding?: number | Pair | 'same' | 'valid';
  /** As many as there are channels gives a depthwise convolution. */
  groups?: number;
  bias?: boolean;
  /** The first weights: PyTorch's default, He's normal by fan-out as in torchvision, or zeros. */
  init?: 'uniform' | 'he' | 'zeros';
}

/** [N, H, W, inputs] → [N, ⌈H / stride⌉, ⌈W / stride⌉, outputs]. y = x ⋆ weight + bias. */
export class Conv2d extends Module {
  readonly weight: tf.Variable;
  readonly bias?: tf.Variable;
  readonly sliding: Conv2dOptions;
  /** Absent with explicit padding. */
  private readonly sameWindows?: SameWindow[];

  constructor(inputs: number, outputs: number, options: ConvOptions = {}) {
    super();
    validateConstructor('Conv2d', arguments.length, { inputs, outputs, options }, CONV_RULES);
    const { size = 3, stride = 1, dilation = 1, padding = 'same' } = options;
    const { groups = 1, bias = true, init = 'uniform' } = options;
    validateMultiple('Conv2d', 'inputs', inputs, groups, 'groups');
    validateMultiple('Conv2d', 'outputs', outputs, groups, 'groups');
    const [height, width] = pair(size);
    const shape = [height, width, inputs / groups, outputs];
    const create = (sides: number[]) =>
      init === 'uniform' ? fanInUniform(sides, height * width * shape[2]) : filled(sides, 0);
    this.weight =
      init === 'he' ? normal(shape, Math.sqrt(2 / (height * width * outputs))) : create(shape);
    if (bias) this.bias = create([outputs]);
    this.sliding = { stride, dilation, groups };
    if (padding === 'same') {
      this.sameWindows = getSameWindows(size, stride, dilation);
      this.sliding.padding = this.sameWindows.map(({ leadingPadding }) => leadingPadding) as Pair;
    } else this.sliding.padding = padding === 'valid' ? 0 : padding;
  }

  forward(x: tf.Tensor): tf.Tensor {
    validateArgument('Conv2d', 'input', x, FEATURE_MAP);
    return conv2d(this.padInput(x), this.weight, { ...this.sliding, bias: this.bias });
  }

  /** Appends the zeros that an even kernel needs beyond the symmetric `sliding.padding`. */
  padInput(x: tf.Tensor): tf.Tensor {
    if (!this.sameWindows) return x;
    const counts = this.sameWindows.map(({ extent, stride, leadingPadding }, axis) => {
      const length = imageShape('Conv2d', x)[axis + 1];
      const requiredLength = (Math.ceil(length / stride) - 1) * stride + extent;
      return Math.max(requiredLength - length - 2 * leadingPadding, 0);
    });
    return padEnd(x, counts);
  }
}
