import { rules, validateArgument } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import { BatchNorm } from '../norm/batch-norm.js';
import { ConvBlock } from '../conv/conv-block.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Layer, Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { join } from '../wiring.js';
import { axialPair } from './axial-attention.js';
import { FeedForward } from './feed-forward.js';
import { PatchTransformer } from './patch-transformer.js';
import { COUNT, validateConstructor } from '../validate.js';

export interface MobileVitOptions {
  /** Channels in the global step. */
  width: number;
  /** How many layers the global step has. */
  depth: number;
  /** `transformer`, the default, is the original; `axial` is height then width attention. */
  attention?: 'transformer' | 'axial';
}

const OPTION_RULES = {
  width: COUNT,
  depth: rules.integer({ min: 0 }),
  attention: rules.oneOf(['transformer', 'axial']),
};

/**
 * [N, H, W, C] → the same. y = conv3×3([x, conv1×1(global(conv1×1(conv3×3(x))))]), where the global
 * step is attention and an MLP, repeated. Mehta and Rastegari, 2022.
 */
export class MobileVitBlock extends Module {
  readonly local: ConvBlock;
  readonly project: Conv2d;
  readonly global: Layer;
  readonly back: ConvBlock;
  readonly fuse: ConvBlock;

  constructor(channels: number, options: MobileVitOptions) {
    super();
    validateConstructor('MobileVitBlock', arguments.length, { channels, options }, OPTION_RULES);
    const { width, depth, attention = 'transformer' } = options;
    validateArgument('MobileVitBlock', 'width', width, OPTION_RULES.width);
    validateArgument('MobileVitBlock', 'depth', depth, OPTION_RULES.depth);
    const axialLayer = () => [axialPair(width), new FeedForward(width, new BatchNorm(width))];
    this.local = new ConvBlock(channels, channels, { activation: 'silu' });
    this.project = new Conv2d(channels, width, { size: 1, bias: false });
    this.global =
      attention === 'axial'
        ? new Sequential(...Array.from({ length: depth }, axialLayer).flat())
        : new PatchTransformer(width, depth);
    this.back = new ConvBlock(width, channels, { size: 1, activation: 'silu' });
    this.fuse = new ConvBlock(2 * channels, channels, { activation: 'silu' });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const seen = this.global.forward(this.project.forward(this.local.forward(x, mode)), mode);
    return this.fuse.forward(join(x, this.back.forward(seen, mode)), mode);
  }
}
