import { relu } from '@seg/backend';
import {
  AggregatedPooling,
  ConvBlock,
  Module,
  resizeLike,
  ResNetBlock,
  Sequential,
  type Mode,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import { deepHead, readOut } from './parts.js';

const OPTIONS = {
  /** 32 is DDRNet-23-slim, and 64 DDRNet-23. */
  width: 32,
};

const pairOfBlocks = (inputs: number, outputs: number, stride = 1) =>
  new Sequential(new ResNetBlock(inputs, outputs, { stride }), new ResNetBlock(outputs, outputs));

const lower = (inputs: number, last: boolean) =>
  new ConvBlock(inputs, 2 * inputs, { stride: 2, activation: last ? 'none' : 'relu' });

/** Each branch goes one stage on, and is then added to the other. */
class Bilateral extends Module {
  readonly fine: Sequential;
  readonly coarse: Sequential;
  readonly up: ConvBlock;
  readonly down: Sequential;

  constructor(fine: number, coarse: number) {
    super();
    this.fine = pairOfBlocks(fine, fine);
    this.coarse = pairOfBlocks(coarse / 2, coarse, 2);
    this.up = new ConvBlock(coarse, fine, { size: 1, activation: 'none' });
    this.down = new Sequential(coarse > 2 * fine && lower(fine, false), lower(coarse / 2, true));
  }

  forward(maps: tf.Tensor[], mode: Mode): tf.Tensor[] {
    const [fine, coarse] = [this.fine.forward(maps[0], mode), this.coarse.forward(maps[1], mode)];
    return [
      tf.add(fine, resizeLike(this.up.forward(coarse, mode), fine)),
      tf.add(coarse, this.down.forward(fine, mode)),
    ].map(relu);
  }
}

class DdrNet extends Module {
  readonly stem: Sequential;
  readonly stages: Bilateral[];
  readonly fine: ResNetBlock;
  readonly coarse: Sequential;
  readonly heads: Sequential[];

  constructor({ channels, outputs, width }: Ends & typeof OPTIONS) {
    super();
    const [two, four, eight, sixteen] = [2, 4, 8, 16].map((factor) => factor * width);
    const bottleneck = { bottleneck: true, expansion: 2 };
    const halving = (inputs: number) => new ConvBlock(inputs, width, { stride: 2 });
    this.stem = new Sequential(
      halving(channels),
      halving(width),
      pairOfBlocks(width, width),
      pairOfBlocks(width, two, 2),
    );
    this.stages = [new Bilateral(two, four), new Bilateral(two, eight)];
    this.fine = new ResNetBlock(two, four, bottleneck);
    this.coarse = new Sequential(
      new ResNetBlock(eight, sixteen, { stride: 2, ...bottleneck }),
      new AggregatedPooling(sixteen, four),
    );
    this.heads = [deepHead(four, two, outputs), deepHead(two, two, outputs)];
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const eighth = this.stem.forward(images, mode);
    const first = this.stages[0].forward([eighth, eighth], mode);
    const [fine, coarse] = this.stages[1].forward(first, mode);
    const fused = tf.add(
      this.fine.forward(fine, mode),
      resizeLike(this.coarse.forward(coarse, mode), fine),
    );
    return readOut(this.heads, [fused, first[0]], images, mode);
  }
}

/** Branches at two resolutions that feed each other. Hong et al., 2021. */
export const ddrNet = defineModel({
  name: 'ddrnet',
  options: OPTIONS,
  sizeMultiple: 64,
  build: (settings) => new DdrNet(settings),
});
