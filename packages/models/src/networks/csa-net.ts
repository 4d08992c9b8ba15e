import { maxPool } from '@seg/backend';
import {
  ActivatedHead,
  axialPair,
  Module,
  RelativeAttention,
  ResidualBlock,
  resizeLike,
} from '@seg/layers';
import { Sequential, TransformerDecoder, type Mode } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../definition.js';

const OPTIONS = {
  /** Channels at full size. They double at each of the four pools. */
  width: 32,
  deformable: true,
  selfAttention: true,
  axialAttention: true,
  decoder: 'transformer',
  /** Keys are pooled to this many cells a side, unless attention is full. */
  grid: 8,
  fullAttention: false,
  /** A head on every decoder level. */
  auxiliary: true,
};

const gridOf = ({ grid, fullAttention }: typeof OPTIONS) => (fullAttention ? Infinity : grid);

class CsaStage extends Module {
  readonly block: ResidualBlock;
  readonly attention?: RelativeAttention;
  readonly axial?: Sequential;

  constructor(inputs: number, outputs: number, options: typeof OPTIONS) {
    super();
    this.block = new ResidualBlock(inputs, outputs);
    if (options.selfAttention)
      this.attention = new RelativeAttention(outputs, { grid: gridOf(options) });
    if (options.axialAttention) this.axial = axialPair(outputs);
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    const local = this.block.forward(maxPool(x, 2), mode);
    const attended = this.attention ? tf.add(local, this.attention.forward(local, mode)) : local;
    return this.axial?.forward(attended, mode) ?? attended;
  }
}

class CsaNet extends Module {
  readonly stem: Sequential;
  readonly encoder: CsaStage[];
  readonly decoder: TransformerDecoder[];
  /** The finest level's first. */
  readonly heads: ActivatedHead[];

  constructor({ channels, outputs, ...options }: Ends & typeof OPTIONS) {
    super();
    const { width, deformable } = options;
    const widths = [1, 2, 4, 8].map((factor) => factor * width);
    this.stem = new Sequential(
      new ResidualBlock(channels, width, { first: true, deformable }),
      new ResidualBlock(width, width, { deformable }),
    );
    this.encoder = widths.map((inputs) => new CsaStage(inputs, 2 * inputs, options));
    const raising = { attention: options.decoder === 'transformer', grid: gridOf(options) };
    this.decoder = widths
      .toReversed()
      .map((fine) => new TransformerDecoder(2 * fine, fine, raising));
    this.heads = widths
      .slice(0, options.auxiliary ? 4 : 1)
      .map((fine) => new ActivatedHead(fine, outputs));
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const skips = [this.stem.forward(images, mode)];
    for (const stage of this.encoder) skips.unshift(stage.forward(skips[0], mode));
    const levels = [skips.shift()!];
    this.decoder.forEach((stage, at) => levels.unshift(stage.forward(levels[0], skips[at], mode)));
    const heads = mode.auxiliary ? this.heads : this.heads.slice(0, 1);
    return heads.map((head, at) => resizeLike(head.forward(levels[at], mode), images));
  }
}

/** Deformable convolution, self- and axial attention, and a transformer decoder. */
export const csaNet = defineModel({
  name: 'csa-net',
  options: OPTIONS,
  choices: { decoder: ['transformer', 'bilinear'] },
  sizeMultiple: 16,
  tilesLikeCrops: true,
  training: { size: 96 },
  build: (settings) => new CsaNet(settings),
});
