import { Aspp, Module, resizeLike, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { classify } from './parts.js';

const OPTIONS = { encoder: 'mobilevit-s' };

class MobileVit extends Module {
  readonly encoder: Encoder;
  readonly head: Sequential;

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels, { outputStride: 16 });
    this.head = new Sequential(new Aspp(this.encoder.channels[4], 256), classify(256, outputs));
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    return resizeLike(this.head.forward(this.encoder.forward(images, mode)[4], mode), images);
  }
}

/** MobileViT under DeepLabV3's head. Mehta and Rastegari, 2022. */
export const mobileVit = defineModel({
  name: 'mobilevit',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new MobileVit(settings),
});
