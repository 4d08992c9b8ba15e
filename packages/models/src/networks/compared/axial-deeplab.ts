import {
  ConvBlock,
  join,
  Module,
  resizeLike,
  SeparableBlock,
  Sequential,
  type Mode,
} from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import type { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { classify } from './parts.js';

const OPTIONS = { encoder: 'axial-resnet' };
const WIDTH = 256;

class AxialDeepLab extends Module {
  readonly encoder: Encoder;
  readonly project: ConvBlock;
  /** For the maps at 1/8 and 1/4. */
  readonly decoder: { skip: ConvBlock; fuse: SeparableBlock }[];
  readonly head: Sequential;

  constructor({ channels, outputs, encoder }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels, { outputStride: 16 });
    this.project = new ConvBlock(this.encoder.channels[4], WIDTH, { size: 1 });
    this.decoder = [64, 32].map((kept, at) => ({
      skip: new ConvBlock(this.encoder.channels[2 - at], kept, { size: 1 }),
      fuse: new SeparableBlock(WIDTH + kept, WIDTH, { size: 5 }),
    }));
    this.head = new Sequential(
      new SeparableBlock(WIDTH, WIDTH, { size: 5 }),
      classify(WIDTH, outputs),
    );
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const maps = this.encoder.forward(images, mode);
    const decoded = this.decoder.reduce(
      (x, { skip, fuse }, at) => {
        const detail = skip.forward(maps[2 - at], mode);
        return fuse.forward(join(resizeLike(x, detail), detail), mode);
      },
      this.project.forward(maps[4], mode),
    );
    return resizeLike(this.head.forward(decoded, mode), images);
  }
}

/** Axial-DeepLab-S (Wang et al., 2020): its semantic decoder, without the one for instances. */
export const axialDeepLab = defineModel({
  name: 'axial-deeplab',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new AxialDeepLab(settings),
});
