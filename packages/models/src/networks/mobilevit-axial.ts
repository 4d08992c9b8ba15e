import { maxPool } from '@seg/backend';
import {
  Aspp,
  Conv2d,
  ConvBlock,
  double,
  InvertedResidual,
  join,
  MobileVitBlock,
} from '@seg/layers';
import { Module, resizeLike, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../definition.js';
import { Encoder } from '../encoders/encoder.js';

const CHOICES = { attention: ['axial', 'transformer'], aspp: ['strip', 'plain', 'none'] } as const;
const OPTIONS = {
  attention: 'axial' as (typeof CHOICES.attention)[number],
  aspp: 'strip' as (typeof CHOICES.aspp)[number],
  /** Heads on the decoder's maps at 1/8 and 1/16. */
  auxiliary: true,
};

function createStages(channels: number, { attention, aspp }: typeof OPTIONS): Encoder {
  const mobile = (inputs: number, outputs: number, stride = 1) =>
    new InvertedResidual(inputs, outputs, { stride });
  const vit = (inputs: number, width: number, depth: number) =>
    new MobileVitBlock(inputs, { width, depth, attention });
  const stages = [
    new Sequential(new ConvBlock(channels, 16, { stride: 2, activation: 'silu' }), mobile(16, 32)),
    new Sequential(mobile(32, 64, 2), mobile(64, 64), mobile(64, 64), vit(64, 64, 1)),
    new Sequential(mobile(64, 96, 2), vit(96, 144, 1)),
    new Sequential(mobile(96, 128, 2), vit(128, 192, 2)),
    new Sequential(
      mobile(128, 160, 2),
      aspp !== 'none' && new Aspp(160, 160, { form: aspp }),
      vit(160, 240, 3),
    ),
  ];
  return new Encoder(stages, [32, 64, 96, 128, 160]);
}

class MobileVitAxial extends Module {
  readonly encoder: Encoder;
  readonly down2 = new ConvBlock(64 + 96, 96);
  readonly down3 = new ConvBlock(96 + 128, 128);
  readonly bottom = new Sequential(new ConvBlock(128 + 160, 160), new ConvBlock(160, 128));
  readonly up3 = new ConvBlock(3 * 128, 96);
  readonly up2 = new ConvBlock(3 * 96, 64);
  readonly up1 = new ConvBlock(2 * 64, 32);
  readonly up0 = new ConvBlock(32, 16);
  readonly head: Conv2d;
  readonly auxiliary: Conv2d[];

  constructor({ channels, outputs, ...options }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createStages(channels, options);
    this.head = new Conv2d(16, outputs, { size: 1 });
    this.auxiliary = options.auxiliary
      ? [64, 96].map((width) => new Conv2d(width, outputs, { size: 1 }))
      : [];
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const [, y1, y2, y3, y4] = this.encoder.forward(images, mode);
    const fused2 = this.down2.forward(join(maxPool(y1, 2), y2), mode);
    const fused3 = this.down3.forward(join(maxPool(fused2, 2), y3), mode);
    const bottom = this.bottom.forward(join(maxPool(fused3, 2), y4), mode);
    const level3 = this.up3.forward(join(double(bottom), y3, fused3), mode);
    const level2 = this.up2.forward(join(double(level3), y2, fused2), mode);
    const level1 = this.up1.forward(join(double(level2), y1), mode);
    const level0 = this.up0.forward(double(level1), mode);
    // A 1×1 commutes with bilinear resizing, so every head runs on the smaller map.
    const heads = [this.head, ...(mode.auxiliary ? this.auxiliary : [])];
    return heads.map((head, at) => resizeLike(head.forward([level0, level2, level3][at]), images));
  }
}

/** MobileViT with axial attention, strip-pooled ASPP, and a decoder that fuses down and then up. */
export const mobileVitAxial = defineModel({
  name: 'mobilevit-axial',
  options: OPTIONS,
  choices: CHOICES,
  features: Object.fromEntries(
    [1, 2, 3, 4].map((level) => [`Y${level}`, `encoder.stages.${level}`]),
  ),
  training: { size: 192, batch: 4, rate: 0.002 },
  build: (settings) => new MobileVitAxial(settings),
});
