import { avgPool } from '@seg/backend';
import { rules, validateArgument } from '@seg/core';
import {
  Conv2d,
  ConvBlock,
  Module,
  resizeLike,
  ResNetBlock,
  Sequential,
  type Mode,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../definition.js';
import { Encoder } from '../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../encoders/index.js';

const OPTIONS = {
  /** Channels at half size. */
  width: 16,
  /** `light` is its own, of the decoder's widths. */
  encoder: 'light',
  /** Residual blocks in each later level of its own encoder. */
  depth: 1,
  /** It sees the image this many times smaller, which suits broad shapes. */
  shrink: 1,
};

function lightEncoder(channels: number, widths: number[], depth: number): Encoder {
  const stages = widths.map((width, level) => {
    const first = new ConvBlock(widths[level - 1] ?? channels, width, { stride: 2 });
    if (level === 0) return new Sequential(first, new ConvBlock(width, width));
    return new Sequential(
      first,
      ...Array.from({ length: depth }, () => new ResNetBlock(width, width)),
    );
  });
  return new Encoder(stages, widths);
}

class LightUNet extends Module {
  readonly encoder: Encoder;
  /** The finest level's first. */
  readonly decoder: { raise: ConvBlock; skip?: ConvBlock; fuse: ConvBlock }[];
  readonly head: Conv2d;
  readonly shrink: number;

  constructor({ channels, outputs, width, encoder, depth, shrink }: Ends & typeof OPTIONS) {
    super();
    if (![1, 2, 4].includes(shrink)) throw new Error(`shrink must be 1, 2 or 4; got ${shrink}.`);
    validateArgument('light-unet', 'depth', depth, rules.integer({ min: 0 }));
    this.shrink = shrink;
    const widths = [1, 2, 4, 6, 6].map((factor) => factor * width);
    this.encoder =
      encoder === 'light'
        ? lightEncoder(channels, widths, depth)
        : createEncoder(encoder, channels);
    const skips = this.encoder.channels;
    this.decoder = widths.slice(0, 4).map((to, level) => ({
      raise: new ConvBlock((level < 3 ? widths : skips)[level + 1], to, { size: 1 }),
      skip: skips[level] === to ? undefined : new ConvBlock(skips[level], to, { size: 1 }),
      fuse: new ConvBlock(to, to),
    }));
    this.head = new Conv2d(width, outputs, { size: 1 });
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const seen = this.shrink > 1 ? avgPool(images, this.shrink) : images;
    const maps = this.encoder.forward(seen, mode);
    const decoded = this.decoder.reduceRight((x, { raise, skip, fuse }, level) => {
      const detail = skip?.forward(maps[level], mode) ?? maps[level];
      return fuse.forward(tf.add(resizeLike(raise.forward(x, mode), detail), detail), mode);
    }, maps[4]);
    return resizeLike(this.head.forward(decoded), mode.coarse ? seen : images);
  }
}

/** Our own, made to learn the most in a short time: nothing runs at full size, and skips are added. */
export const lightUNet = defineModel({
  name: 'light-unet',
  options: OPTIONS,
  choices: { encoder: ['light', ...ENCODER_NAMES] },
  shrinks: true,
  training: { rate: 0.006 },
  build: (settings) => new LightUNet(settings),
});
