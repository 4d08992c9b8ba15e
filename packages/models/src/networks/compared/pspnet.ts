import { Module, PyramidPooling, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { deepHead, readOut } from './parts.js';

const OPTIONS = { encoder: 'resnet50' };

class PspNet extends Module {
  readonly encoder: Encoder;
  /** On the last stage's map, and on the one before. */
  readonly heads: Sequential[];

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels, { outputStride: 8 });
    const [deepest, before] = this.encoder.channels.toReversed();
    this.heads = [
      new Sequential(new PyramidPooling(deepest), deepHead(2 * deepest, deepest / 4, outputs)),
      deepHead(before, before / 4, outputs),
    ];
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    return readOut(this.heads, this.encoder.forward(images, mode).toReversed(), images, mode);
  }
}

/** Pyramid pooling on a dilated encoder. Zhao et al., 2017. */
export const pspNet = defineModel({
  name: 'pspnet',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new PspNet(settings),
});
