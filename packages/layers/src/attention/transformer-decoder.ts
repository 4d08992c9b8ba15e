import { rules } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import type { Mode } from '../mode.js';
import { Module } from '../module.js';
import { ResidualBlock } from '../blocks/residual-block.js';
import { join, resizeLike } from '../wiring.js';
import { RelativeAttention, type RelativeAttentionOptions } from './relative-attention.js';
import { COUNT, GRID, validateConstructor } from '../validate.js';

export interface TransformerDecoderOptions extends Omit<
  RelativeAttentionOptions,
  'sourceChannels'
> {
  /** Without it, the coarse map is only resized. */
  attention?: boolean;
}

const OPTION_RULES = { attention: rules.boolean, heads: COUNT, grid: GRID };

/**
 * A coarse [N, h, w, inputs] and a fine [N, H, W, outputs] → [N, H, W, outputs]. The fine map asks
 * and the coarse one answers: y = residual([resize(conv1×1(coarse)) + attend(fine, coarse), fine]).
 */
export class TransformerDecoder extends Module {
  readonly project: Conv2d;
  readonly attention?: RelativeAttention;
  readonly fuse: ResidualBlock;

  constructor(inputs: number, outputs: number, options: TransformerDecoderOptions = {}) {
    super();
    validateConstructor(
      'TransformerDecoder',
      arguments.length,
      { inputs, outputs, options },
      OPTION_RULES,
    );
    const { attention = true, ...attentionOptions } = options;
    this.project = new Conv2d(inputs, outputs, { size: 1 });
    if (attention)
      this.attention = new RelativeAttention(outputs, {
        ...attentionOptions,
        sourceChannels: inputs,
      });
    this.fuse = new ResidualBlock(2 * outputs, outputs);
  }

  forward(coarse: tf.Tensor, fine: tf.Tensor, mode: Mode): tf.Tensor {
    const resized = resizeLike(this.project.forward(coarse), fine);
    const raised = this.attention
      ? tf.add(resized, this.attention.attend(fine, coarse, mode))
      : resized;
    return this.fuse.forward(join(raised, fine), mode);
  }
}
