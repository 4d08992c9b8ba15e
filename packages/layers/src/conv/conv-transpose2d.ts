import { convTranspose2d, pair, type Pair, type SlidingOptions } from '@seg/backend';
import { validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import type { ConvOptions } from './conv2d.js';
import { fanInUniform } from '../initializers.js';
import { Module } from '../module.js';
import { FEATURE_MAP, validateConstructor } from '../validate.js';
import { UNGROUPED_CONV_RULES, WINDOW_RULES } from './option-rules.js';
import { getSameWindows, padEnd, type SameWindow } from './same-padding.js';

const OPTION_RULES = {
  ...WINDOW_RULES,
  padding: UNGROUPED_CONV_RULES.padding,
  bias: UNGROUPED_CONV_RULES.bias,
};

/** How to get `stride` output pixels per input pixel from an op whose padding is symmetric. */
function planCrop({ extent, stride, leadingPadding }: SameWindow) {
  // Where the last window ends before the output does, one more input pixel of zeros extends it.
  const inputPadding = extent - leadingPadding < stride ? 1 : 0;
  const trailingExcess = extent - leadingPadding + (inputPadding - 1) * stride;
  const padding = Math.min(leadingPadding, trailingExcess);
  return { stride, inputPadding, padding, offset: leadingPadding - padding };
}

/**
 * [N, H, W, inputs] → [N, (H − 1)·stride + dilation·(size − 1) + 1 − 2·padding, likewise W, outputs]:
 * each pixel adds its filter to the output. By default the size and stride are 2, which doubles a map,
 * and the padding is 0, as in PyTorch. With `padding: 'same'` the height is H · stride for any size.
 */
export class ConvTranspose2d extends Module {
  readonly weight: tf.Variable;
  readonly bias?: tf.Variable;
  private readonly sliding: SlidingOptions;
  /** For each axis. Only with `same` padding. */
  private readonly crops?: ReturnType<typeof planCrop>[];

  constructor(inputs: number, outputs: number, options: Omit<ConvOptions, 'groups' | 'init'> = {}) {
    super();
    validateConstructor(
      'ConvTranspose2d',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { size = 2, stride = 2, dilation = 1, padding = 0, bias = true } = options;
    const [height, width] = pair(size);
    this.weight = fanInUniform([height, width, outputs, inputs], height * width * outputs);
    if (bias) this.bias = fanInUniform([outputs], height * width * outputs);
    this.sliding = { stride, dilation };
    if (padding === 'same') {
      this.crops = getSameWindows(size, stride, dilation).map(planCrop);
      this.sliding.padding = this.crops.map((crop) => crop.padding) as Pair;
    } else this.sliding.padding = padding === 'valid' ? 0 : padding;
  }

  forward(x: tf.Tensor): tf.Tensor {
    validateArgument('ConvTranspose2d', 'input', x, FEATURE_MAP);
    const { crops } = this;
    const input = crops
      ? padEnd(
          x,
          crops.map(({ inputPadding }) => inputPadding),
        )
      : x;
    const y = convTranspose2d(input, this.weight, { ...this.sliding, bias: this.bias });
    if (!crops) return y;
    const [height, width] = crops.map(({ stride }, axis) => x.shape[axis + 1]! * stride);
    if (y.shape[1] === height && y.shape[2] === width) return y;
    return tf.slice(y, [0, crops[0].offset, crops[1].offset, 0], [-1, height, width, -1]);
  }
}
