import { globalMean, relu } from '@seg/backend';
import { rules, validateArgument } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { Conv2d } from '../conv/conv2d.js';
import { Module } from '../module.js';
import { FEATURE_MAP, validateConstructor } from '../validate.js';

const OPTION_RULES = { reduction: rules.number({ above: 0 }) };

/**
 * Branches of [N, H, W, C], or of one channel that stands for all → [N, H, W, C]. y = Σ w_b · U_b,
 * where for each channel w is a softmax over the branches of two 1×1s of mean(Σ U_b). The selective
 * kernel of Li et al., 2019.
 */
export class DynamicKernelFusion extends Module {
  readonly squeeze: Conv2d;
  readonly select: Conv2d;
  private readonly branchCount: number;

  constructor(channels: number, branches: number, options: { reduction?: number } = {}) {
    super();
    validateConstructor(
      'DynamicKernelFusion',
      arguments.length,
      { channels, branches, options },
      OPTION_RULES,
    );
    const { reduction = 16 } = options;
    const hidden = Math.max(Math.floor(channels / reduction), 32);
    this.squeeze = new Conv2d(channels, hidden, { size: 1 });
    this.select = new Conv2d(hidden, branches * channels, { size: 1 });
    this.branchCount = branches;
  }

  forward(branches: tf.Tensor[]): tf.Tensor {
    validateArgument(
      'DynamicKernelFusion',
      'branches',
      branches,
      rules.array(FEATURE_MAP, this.branchCount),
    );
    const total = (terms: tf.Tensor[]) => terms.reduce((sum, term) => tf.add(sum, term));
    const logits = this.select.forward(relu(this.squeeze.forward(total(branches.map(globalMean)))));
    const byChannel = tf.stack(tf.split(logits, branches.length, 3), 4);
    const weights = tf.unstack(tf.softmax(byChannel), 4);
    return total(branches.map((branch, at) => tf.mul(branch, weights[at])));
  }
}
