import { ConvBlock, Module, Sequential, TransposedBlock, type Layer, type Mode } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import type { Encoder } from '../../encoders/encoder.js';

/** LinkNet's decoder block, which doubles a map at a quarter of its channels. */
function linkDecoder(inputs: number, outputs: number): Sequential {
  const narrow = inputs >> 2;
  return new Sequential(
    new ConvBlock(inputs, narrow, { size: 1 }),
    new TransposedBlock(narrow, narrow),
    new ConvBlock(narrow, outputs, { size: 1 }),
  );
}

/** What LinkNet and CE-Net share: four decoder blocks, of which three have the encoder's map added. */
export class Linked extends Module {
  /** The finest level's first. */
  readonly decoder: Sequential[];

  constructor(
    readonly encoder: Encoder,
    /** Takes 64 channels at half size. */
    readonly head: Layer,
    readonly context = { layer: new Sequential(), outputs: encoder.channels[4] },
  ) {
    super();
    const widths = [64, ...encoder.channels.slice(1, 4), context.outputs];
    this.decoder = widths.slice(1).map((inputs, at) => linkDecoder(inputs, widths[at]));
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const maps = this.encoder.forward(images, mode);
    const decoded = this.decoder.reduceRight(
      (x, block, at) => {
        const raised = block.forward(x, mode);
        return at ? tf.add(raised, maps[at]) : raised;
      },
      this.context.layer.forward(maps[4], mode),
    );
    return this.head.forward(decoded, mode);
  }
}
