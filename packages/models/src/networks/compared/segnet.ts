import { maxPool, maxUnpool } from '@seg/backend';
import { Conv2d, Module, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import { chain, VGG_DEPTHS, vggGroups, vggWidths } from '../../encoders/vgg.js';

const OPTIONS = { width: 64 };

class SegNet extends Module {
  readonly encoder: Sequential[];
  /** The finest level's first. */
  readonly decoder: Sequential[];
  readonly head: Conv2d;

  constructor({ channels, outputs, width }: Ends & typeof OPTIONS) {
    super();
    this.encoder = vggGroups(channels, width);
    this.decoder = vggWidths(width).map((inputs, at, widths) =>
      chain(...Array<number>(VGG_DEPTHS[at]).fill(inputs), ...widths.slice(0, at).slice(-1)),
    );
    this.head = new Conv2d(width, outputs);
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor {
    const maps: tf.Tensor[] = [];
    const deepest = this.encoder.reduce(
      (x, group, at) => maxPool((maps[at] = group.forward(x, mode)), 2),
      images,
    );
    return this.head.forward(
      this.decoder.reduceRight(
        (x, group, at) => group.forward(maxUnpool(x, maps[at]), mode),
        deepest,
      ),
    );
  }
}

/** VGG-16 and its mirror, which unpools to where the pools found their maxima. Badrinarayanan et al., 2017. */
export const segNet = defineModel({
  name: 'segnet',
  options: OPTIONS,

  build: (settings) => new SegNet(settings),
});
