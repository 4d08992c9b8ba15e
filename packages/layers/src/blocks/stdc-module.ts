import { avgPool } from '@seg/backend';
import { rules } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { join } from '../wiring.js';
import { validateConstructor, validateMultiple } from '../validate.js';

const OPTION_RULES = { stride: rules.oneOf([1, 2]) };

/**
 * [N, H, W, inputs] → [N, ⌈H / stride⌉, ⌈W / stride⌉, outputs]. A 1×1 and three 3×3s in a chain, of
 * ½, ¼, ⅛ and ⅛ of the outputs, all joined. Short-term dense concatenation: Fan et al., 2021.
 */
export class StdcModule extends Module {
  readonly first: ConvBlock;
  readonly down?: ConvBlock;
  readonly chain: ConvBlock[];

  constructor(inputs: number, outputs: number, options: { stride?: 1 | 2 } = {}) {
    super();
    validateConstructor('StdcModule', arguments.length, { inputs, outputs, options }, OPTION_RULES);
    const { stride = 1 } = options;
    validateMultiple('StdcModule', 'outputs', outputs, 8);
    const widths = [2, 4, 8, 8].map((share) => outputs / share);
    const [half] = widths;
    this.first = new ConvBlock(inputs, half, { size: 1 });
    if (stride === 2)
      this.down = new ConvBlock(half, half, { stride, groups: half, activation: 'none' });
    this.chain = widths.slice(1).map((width, at) => new ConvBlock(widths[at], width));
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const first = this.first.forward(x, mode);
    const skip = this.down ? avgPool(first, 3, { stride: 2, padding: 1 }) : first;
    let y = this.down?.forward(first, mode) ?? first;
    return join(skip, ...this.chain.map((conv) => (y = conv.forward(y, mode))));
  }
}
