import { maxPool } from '@seg/backend';
import { Dropout, join, Module, resizeLike, type Layer, type Mode } from '@seg/layers';
import type * as tf from '@tensorflow/tfjs-core';
import type { Ends } from '../definition.js';

export const U_SHAPE_OPTIONS = {
  /** Channels at full size. They double at each of the four pools. */
  width: 32,
  /** A head on every decoder level. */
  auxiliary: false,
  /** On the deepest map. */
  dropout: 0,
};

interface UShapeParts {
  block(inputs: number, outputs: number, options?: { first: boolean }): Layer;
  head(inputs: number, outputs: number): Layer;
}

/** Five levels down by max-pooling and four up by bilinear resizing, with skips across. */
export class UShape extends Module {
  readonly encoder: Layer[];
  readonly dropout: Dropout;
  readonly decoder: Layer[];
  readonly head: Layer;
  readonly auxiliary: Layer[];

  constructor(settings: Ends & typeof U_SHAPE_OPTIONS, { block, head }: UShapeParts) {
    super();
    const widths = [1, 2, 4, 8, 16].map((factor) => factor * settings.width);
    this.encoder = widths.map((width, level) =>
      block(widths[level - 1] ?? settings.channels, width, { first: level === 0 }),
    );
    this.dropout = new Dropout(settings.dropout);
    this.decoder = [3, 2, 1, 0].map((level) =>
      block(widths[level + 1] + widths[level], widths[level]),
    );
    this.head = head(widths[0], settings.outputs);
    this.auxiliary = settings.auxiliary
      ? widths.slice(1, 4).map((width) => head(width, settings.outputs))
      : [];
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const skips: tf.Tensor[] = [];
    for (const block of this.encoder) {
      skips.unshift(block.forward(skips.length ? maxPool(skips[0], 2) : images, mode));
    }
    const levels = [this.dropout.forward(skips.shift()!, mode)];
    this.decoder.forEach((block, at) => {
      levels.unshift(block.forward(join(resizeLike(levels[0], skips[at]), skips[at]), mode));
    });
    const auxiliary = (mode.auxiliary ? this.auxiliary : []).map((head, at) =>
      resizeLike(head.forward(levels[at + 1], mode), images),
    );
    return [this.head.forward(levels[0], mode), ...auxiliary];
  }
}
