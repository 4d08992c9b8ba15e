import { Aspp, axialPair, Conv2d, ConvBlock, DeformableConv2d, join } from '@seg/layers';
import { Module, resizeLike, Sequential, type Mode } from '@seg/layers';
import { defineModel, type Ends } from '@seg/models';
import type { Tensor } from '@tensorflow/tfjs-core';

/** A fine path that follows thin shapes, beside a coarse one that sees the whole picture. */
class TwoPaths extends Module {
  readonly fine: Sequential;
  readonly coarse: Sequential;
  readonly head: Sequential;

  constructor({ channels, outputs, width }: Ends & { width: number }) {
    super();
    this.fine = new Sequential(new ConvBlock(channels, width), new DeformableConv2d(width, width));
    this.coarse = new Sequential(
      new ConvBlock(width, 2 * width, { size: 5, stride: 4 }),
      axialPair(2 * width),
      new Aspp(2 * width, width, { form: 'strip' }),
    );
    this.head = new Sequential(new ConvBlock(2 * width, width), new Conv2d(width, outputs));
  }

  forward(images: Tensor, mode: Mode): Tensor {
    const fine = this.fine.forward(images, mode);
    return this.head.forward(join(fine, resizeLike(this.coarse.forward(fine, mode), fine)), mode);
  }
}

export default defineModel({
  name: 'two-paths',
  options: { width: 8 },
  tilesLikeCrops: true,
  build: (settings) => new TwoPaths(settings),
});
