import {
  Conv2d,
  ConvBlock,
  double,
  Dropout,
  Module,
  resizeLike,
  Sequential,
  type Mode,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { classify } from './parts.js';

const OPTIONS = {
  encoder: 'vgg16',
  /** Of the two fully connected layers, which are convolutions here. */
  width: 4096,
};

class Fcn extends Module {
  readonly encoder: Encoder;
  readonly connected: Sequential;
  /** For the maps at 1/32, 1/16 and 1/8. */
  readonly scores: Conv2d[];

  constructor({ channels, outputs, encoder, width }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels);
    const [, , eighth, sixteenth, deepest] = this.encoder.channels;
    this.connected = new Sequential(
      new ConvBlock(deepest, width, { size: 7 }),
      new Dropout(0.5),
      new ConvBlock(width, width, { size: 1 }),
      new Dropout(0.5),
    );
    this.scores = [width, sixteenth, eighth].map((inputs) => classify(inputs, outputs));
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const [deepest, ...skips] = this.encoder.forward(images, mode).toReversed();
    const maps = [this.connected.forward(deepest, mode), ...skips];
    const scores = this.scores.map((score, at) => score.forward(maps[at]));
    return resizeLike(
      scores.reduce((coarse, fine) => tf.add(double(coarse), fine)),
      images,
    );
  }
}

/** FCN-8s (Long et al., 2015), with batch norm and fixed bilinear resizing. */
export const fcn = defineModel({
  name: 'fcn',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new Fcn(settings),
});
