import {
  Conv2d,
  ConvBlock,
  double,
  DualDilated,
  join,
  Module,
  MultiKernelPooling,
  Sequential,
  type Mode,
} from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../definition.js';
import type { Encoder } from '../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../encoders/index.js';

const POOLINGS = ['dynamic', 'concat', 'none'] as const;
const OPTIONS = {
  encoder: 'resnet34',
  dilated: true,
  pooling: 'dynamic' as (typeof POOLINGS)[number],
};
const WIDTHS = [256, 128, 64, 32, 16];

export class D2Net extends Module {
  readonly encoder: Encoder;
  /** For the maps at 1/8 and 1/16. */
  readonly dilated: DualDilated[];
  readonly context?: MultiKernelPooling;
  readonly decoder: Sequential[];
  readonly head: Conv2d;

  constructor({ channels, outputs, encoder, dilated, pooling }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels);
    const [deepest, ...skips] = this.encoder.channels.toReversed();
    this.dilated = dilated
      ? this.encoder.channels.slice(2, 4).map((width) => new DualDilated(width))
      : [];
    if (pooling !== 'none') this.context = new MultiKernelPooling(deepest, { fusion: pooling });
    this.decoder = WIDTHS.map((width, at) => {
      const inputs = (WIDTHS[at - 1] ?? this.context?.outputs ?? deepest) + (skips[at] ?? 0);
      return new Sequential(new ConvBlock(inputs, width), new ConvBlock(width, width));
    });
    this.head = new Conv2d(WIDTHS[4], outputs, { size: 1 });
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const [deepest, ...skips] = this.encoder
      .forward(images, mode, (map, level) => this.dilated[level - 2]?.forward(map, mode) ?? map)
      .toReversed();
    const decoded = this.decoder.reduce(
      (x, block, at) => block.forward(join(double(x), ...skips.slice(at, at + 1)), mode),
      this.context?.forward(deepest) ?? deepest,
    );
    return this.head.forward(decoded);
  }
}

/** A U-Net on ResNet-34, with dual dilated modules and dynamic multi-kernel pooling. */
export const d2net = defineModel({
  name: 'd2net',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES, pooling: POOLINGS },
  pretrained: true,
  training: { rate: 0.001 },
  build: (settings) => new D2Net(settings),
});
