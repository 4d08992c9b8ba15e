import {
  Aspp,
  AttentionRefinement,
  Conv2d,
  ConvBlock,
  DeconvBlock,
  join,
  Module,
  Sequential,
  type Mode,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../definition.js';
import type { Encoder, Refine } from '../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../encoders/index.js';

const FORMS = ['position', 'plain', 'none'] as const;
const OPTIONS = { encoder: 'stdc1', residuals: true, aspp: 'position' as (typeof FORMS)[number] };
const [REFINED, POOLED] = [224, 256];
const WIDTHS = [192, 128, 64, 32, 32];

class PaSNet extends Module {
  readonly encoder: Encoder;
  /** Over the last three stages. */
  readonly shortcuts: ConvBlock[];
  readonly context: Sequential;
  readonly decoder: DeconvBlock[];
  readonly head: Conv2d;

  constructor({ channels, outputs, encoder, residuals, aspp }: Ends & typeof OPTIONS) {
    super();
    this.encoder = createEncoder(encoder, channels);
    const widths = this.encoder.channels;
    this.shortcuts = (residuals ? [2, 3, 4] : []).map(
      (level) =>
        new ConvBlock(widths[level - 1], widths[level], { size: 1, stride: 2, activation: 'none' }),
    );
    this.context = new Sequential(
      new AttentionRefinement(widths[4], REFINED),
      aspp !== 'none' && new Aspp(REFINED, POOLED, { form: aspp }),
    );
    const deepest = aspp === 'none' ? REFINED : POOLED;
    this.decoder = WIDTHS.map(
      (width, at) => new DeconvBlock(at ? WIDTHS[at - 1] + widths[4 - at] : deepest, width),
    );
    this.head = new Conv2d(WIDTHS[4], outputs, { size: 1 });
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const addShortcut: Refine = (map, level, input) => {
      const shortcut = this.shortcuts[level - 2];
      return shortcut ? tf.add(map, shortcut.forward(input, mode)) : map;
    };
    const maps = this.encoder.forward(images, mode, addShortcut).toReversed();
    const decoded = this.decoder.reduce(
      (x, block, at) => block.forward(at ? join(x, maps[at]) : x, mode),
      this.context.forward(maps[0], mode),
    );
    return this.head.forward(decoded);
  }
}

/** STDC with a shortcut over each stage, position-attention ASPP, and a mirrored decoder. */
export const paSNet = defineModel({
  name: 'pa-snet',
  options: OPTIONS,
  choices: { encoder: ENCODER_NAMES, aspp: FORMS },
  training: { size: 256, batch: 4, rate: 0.002 },
  build: (settings) => new PaSNet(settings),
});
