import { globalMean, relu } from '@seg/backend';
import {
  AttentionRefinement,
  Conv2d,
  ConvBlock,
  double,
  join,
  Module,
  Sequential,
  type Mode,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { deepHead, readOut } from './parts.js';

const OPTIONS = { encoder: 'stdc1' };
const [CONTEXT, FUSED] = [128, 256];

class StdcSeg extends Module {
  readonly encoder: Encoder;
  /** With no norm after the mean, so that a batch of one trains. */
  readonly pool: Conv2d;
  /** For the maps at 1/32 and 1/16. */
  readonly context: { refine: AttentionRefinement; smooth: ConvBlock }[];
  readonly fuse: ConvBlock;
  readonly gate = new Sequential(
    new Conv2d(FUSED, FUSED / 4, { size: 1 }),
    { forward: relu },
    new Conv2d(FUSED / 4, FUSED, { size: 1 }),
  );
  readonly heads: Sequential[];

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels);
    const [, , eighth, sixteenth, deepest] = this.encoder.channels;
    this.pool = new Conv2d(deepest, CONTEXT, { size: 1 });
    this.context = [deepest, sixteenth].map((inputs) => ({
      refine: new AttentionRefinement(inputs, CONTEXT),
      smooth: new ConvBlock(CONTEXT, CONTEXT),
    }));
    this.fuse = new ConvBlock(eighth + CONTEXT, FUSED, { size: 1 });
    this.heads = [
      deepHead(FUSED, FUSED, outputs),
      ...this.context.map(() => deepHead(CONTEXT, 64, outputs)),
    ];
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const maps = this.encoder.forward(images, mode).toReversed();
    let context = relu(this.pool.forward(globalMean(maps[0])));
    const levels = this.context.map(
      ({ refine, smooth }, at) =>
        (context = smooth.forward(double(tf.add(refine.forward(maps[at], mode), context)), mode)),
    );
    const fused = this.fuse.forward(join(maps[2], context), mode);
    const gated = tf.mul(fused, tf.add(tf.sigmoid(this.gate.forward(globalMean(fused), mode)), 1));
    return readOut(this.heads, [gated, ...levels], images, mode);
  }
}

/** BiSeNet's context path on STDC. Fan et al., 2021, less their loss on edges. */
export const stdcSeg = defineModel({
  name: 'stdc-seg',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new StdcSeg(settings),
});
