import { Aspp, ConvBlock, join, Module, resizeLike, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { deepHead } from './parts.js';

const OPTIONS = { encoder: 'resnet50' };

class DeepLabV3Plus extends Module {
  readonly encoder: Encoder;
  readonly context: Aspp;
  readonly detail: ConvBlock;
  readonly head: Sequential;

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels, { outputStride: 16 });
    this.context = new Aspp(this.encoder.channels[4], 256);
    this.detail = new ConvBlock(this.encoder.channels[1], 48, { size: 1 });
    this.head = new Sequential(new ConvBlock(256 + 48, 256), deepHead(256, 256, outputs));
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const maps = this.encoder.forward(images, mode);
    const detail = this.detail.forward(maps[1], mode);
    const context = resizeLike(this.context.forward(maps[4], mode), detail);
    return resizeLike(this.head.forward(join(context, detail), mode), images);
  }
}

/** ASPP on a dilated encoder, refined by the map at 1/4. Chen et al., 2018. */
export const deepLabV3Plus = defineModel({
  name: 'deeplabv3+',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new DeepLabV3Plus(settings),
});
