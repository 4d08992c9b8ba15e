import { Conv2d, ConvTranspose2d, join, Module, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import { Encoder } from '../../encoders/encoder.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { chain, halve } from '../../encoders/vgg.js';
import { classify, readOut } from './parts.js';

const OPTIONS = {
  /** `plain` is U-Net's own, which starts at full size. */
  encoder: 'plain',
  /** Channels in the finest row. They double in each row below. */
  width: 32,
  /** A head on every node of the finest row. */
  auxiliary: true,
};

class UNetPlusPlus extends Module {
  readonly encoder: Encoder;
  /** By column and then row. Each takes all that came before in its row, and the node below. */
  readonly nodes: { raise: ConvTranspose2d; block: Sequential }[][];
  /** The last column's first. */
  readonly heads: Conv2d[];

  constructor({ channels, outputs, encoder, width, auxiliary }: Ends & typeof OPTIONS) {
    super();
    const widths = [1, 2, 4, 8, 16].map((factor) => factor * width);
    const level = (to: number, row: number) =>
      new Sequential(row > 0 && halve, chain(widths[row - 1] ?? channels, to, to));
    this.encoder =
      encoder === 'plain'
        ? new Encoder(widths.map(level), widths)
        : createEncoder(encoder, channels);
    const skips = this.encoder.channels;
    this.nodes = [1, 2, 3, 4].map((column) =>
      widths.slice(0, -column).map((to, row) => ({
        raise: new ConvTranspose2d((column > 1 ? widths : skips)[row + 1], to),
        block: chain(skips[row] + column * to, to, to),
      })),
    );
    this.heads = this.nodes.slice(0, auxiliary ? 4 : 1).map(() => classify(width, outputs));
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const rows = this.encoder.forward(images, mode).map((map) => [map]);
    this.nodes.forEach((nodes, column) =>
      nodes.forEach(({ raise, block }, row) => {
        rows[row].push(
          block.forward(join(...rows[row], raise.forward(rows[row + 1][column])), mode),
        );
      }),
    );
    return readOut(this.heads, rows[0].toReversed(), images, mode);
  }
}

/** U-Net with nested, dense skips. Zhou et al., 2018. */
export const unetPlusPlus = defineModel({
  name: 'unet++',
  options: OPTIONS,
  choices: { encoder: ['plain', ...ENCODER_NAMES] },
  build: (settings) => new UNetPlusPlus(settings),
});
