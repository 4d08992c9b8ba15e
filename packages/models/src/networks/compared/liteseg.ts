import { globalMean, relu } from '@seg/backend';
import {
  Conv2d,
  ConvBlock,
  join,
  Module,
  resizeLike,
  SeparableBlock,
  Sequential,
  type Layer,
  type Mode,
} from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { classify } from './parts.js';

const OPTIONS = { encoder: 'mobilenet-v2' };
const [DEEPEST, WIDTH] = [1280, 96];

class LiteSeg extends Module {
  readonly encoder: Encoder;
  /** MobileNetV2's last 1×1. */
  readonly widen: ConvBlock;
  /** The deeper ASPP, in which a plain 3×3 follows each dilated one. */
  readonly branches: Layer[];
  readonly pool = new Conv2d(DEEPEST, WIDTH, { size: 1 });
  readonly project = new ConvBlock(DEEPEST + 5 * WIDTH, WIDTH, { size: 1 });
  readonly head: Sequential;

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels);
    this.widen = new ConvBlock(this.encoder.channels[4], DEEPEST, { size: 1, activation: 'relu6' });
    const refine = () => new SeparableBlock(WIDTH, WIDTH);
    this.branches = [
      new ConvBlock(DEEPEST, WIDTH, { size: 1 }),
      ...[3, 6, 9].map(
        (dilation) => new Sequential(new SeparableBlock(DEEPEST, WIDTH, { dilation }), refine()),
      ),
    ];
    this.head = new Sequential(
      new SeparableBlock(WIDTH + this.encoder.channels[1], WIDTH),
      refine(),
      classify(WIDTH, outputs),
    );
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const maps = this.encoder.forward(images, mode);
    const x = this.widen.forward(maps[4], mode);
    const pooled = resizeLike(relu(this.pool.forward(globalMean(x))), x);
    const context = this.project.forward(
      join(x, ...this.branches.map((branch) => branch.forward(x, mode)), pooled),
      mode,
    );
    return resizeLike(this.head.forward(join(resizeLike(context, maps[1]), maps[1]), mode), images);
  }
}

/** A deeper ASPP of separable convolutions, with a short and a long skip. Emara et al., 2019. */
export const liteSeg = defineModel({
  name: 'liteseg',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new LiteSeg(settings),
});
