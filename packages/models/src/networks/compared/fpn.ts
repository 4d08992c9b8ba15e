import { relu } from '@seg/backend';
import { Conv2d, double, GroupNorm, Module, resizeLike, Sequential, type Mode } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { classify } from './parts.js';

const OPTIONS = { encoder: 'resnet34' };
const [PYRAMID, WIDTH] = [256, 128];

/** From a level of the pyramid up to 1/4 of the size, a convolution for each doubling. */
const branch = (doublings: number) =>
  new Sequential(
    ...Array.from(
      { length: doublings || 1 },
      (_, at) =>
        new Sequential(
          new Conv2d(at ? WIDTH : PYRAMID, WIDTH, { bias: false }),
          new GroupNorm(WIDTH, 32),
          { forward: relu },
          doublings > 0 && { forward: double },
        ),
    ),
  );

class Fpn extends Module {
  readonly encoder: Encoder;
  /** These two are for the maps at 1/32 up to 1/4. */
  readonly laterals: Conv2d[];
  readonly branches = [3, 2, 1, 0].map(branch);
  readonly head: Conv2d;

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels);
    this.laterals = [4, 3, 2, 1].map(
      (level) => new Conv2d(this.encoder.channels[level], PYRAMID, { size: 1 }),
    );
    this.head = classify(WIDTH, outputs);
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const maps = this.encoder.forward(images, mode).toReversed();
    let level: tf.Tensor;
    const parts = this.laterals.map((lateral, at) => {
      level = at ? tf.add(double(level), lateral.forward(maps[at])) : lateral.forward(maps[at]);
      return this.branches[at].forward(level, mode);
    });
    return resizeLike(this.head.forward(tf.addN(parts)), images);
  }
}

/** A feature pyramid with the semantic branch of Kirillov et al., 2019. */
export const fpn = defineModel({
  name: 'fpn',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new Fpn(settings),
});
