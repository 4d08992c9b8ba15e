import { adaptiveAvgPool, relu } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { ConvBlock } from '../conv/conv-block.js';
import { Conv2d } from '../conv/conv2d.js';
import type { Layer, Mode } from '../mode.js';
import { Module } from '../module.js';
import { Sequential } from '../sequential.js';
import { join, resizeLike } from '../wiring.js';
import { validateConstructor, validateMultiple } from '../validate.js';

const GRIDS = [1, 2, 3, 6];

/**
 * [N, H, W, C] → [N, H, W, 2C]. y = [x, resize(conv1×1(pool(x)))] over grids of 1, 2, 3 and 6 cells
 * a side. The single cell has no norm, so a batch of one trains. Zhao et al., 2017.
 */
export class PyramidPooling extends Module {
  readonly branches: Layer[];

  constructor(channels: number) {
    super();
    validateConstructor('PyramidPooling', arguments.length, { channels });
    validateMultiple('PyramidPooling', 'channels', channels, GRIDS.length);
    const part = channels / GRIDS.length;
    this.branches = GRIDS.map((grid) =>
      grid > 1
        ? new ConvBlock(channels, part, { size: 1 })
        : new Sequential(new Conv2d(channels, part, { size: 1 }), { forward: relu }),
    );
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return join(
      x,
      ...this.branches.map((branch, at) =>
        resizeLike(branch.forward(adaptiveAvgPool(x, GRIDS[at]), mode), x),
      ),
    );
  }
}
