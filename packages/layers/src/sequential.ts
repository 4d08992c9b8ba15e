import { validateArgument } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import type { Layer, Mode } from './mode.js';
import { Module } from './module.js';
import { LAYER } from './validate.js';

type OptionalLayer = Layer | false | undefined;

/** Runs its layers, given as arguments or in arrays, one after another. One that is `false` or absent is left out. */
export class Sequential extends Module {
  readonly layers: Layer[];

  constructor(...layers: (OptionalLayer | OptionalLayer[])[]) {
    super();
    const flattened = layers.flat();
    flattened.forEach((layer, index) => {
      if (layer) validateArgument('Sequential', `layer ${index}`, layer, LAYER);
    });
    this.layers = flattened.filter((layer): layer is Layer => Boolean(layer));
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return this.layers.reduce((y, layer) => layer.forward(y, mode), x);
  }
}
