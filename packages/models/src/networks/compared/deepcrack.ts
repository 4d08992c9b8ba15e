import { maxPool } from '@seg/backend';
import { Conv2d, join, Module, resizeLike, Sequential, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import { vggGroups, vggWidths } from '../../encoders/vgg.js';
import { classify } from './parts.js';

const OPTIONS = { width: 64 };

class DeepCrack extends Module {
  readonly encoder: Sequential[];
  readonly sides: Conv2d[];
  readonly fuse: Conv2d;

  constructor({ channels, outputs, width }: Ends & typeof OPTIONS) {
    super();
    this.encoder = vggGroups(channels, width);
    this.sides = vggWidths(width).map((inputs) => classify(inputs, outputs));
    this.fuse = classify(this.sides.length * outputs, outputs);
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    let map = images;
    const sides = this.encoder.map((group, at) => {
      map = group.forward(at ? maxPool(map, 2) : map, mode);
      return resizeLike(this.sides[at].forward(map), images);
    });
    return [this.fuse.forward(join(...sides)), ...(mode.auxiliary ? sides : [])];
  }
}

/** VGG-16 with a supervised side output at each level. Liu et al., 2019, less their guided filter. */
export const deepCrack = defineModel({
  name: 'deepcrack',
  options: OPTIONS,
  sizeMultiple: 16,
  build: (settings) => new DeepCrack(settings),
});
