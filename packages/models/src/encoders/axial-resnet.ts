import { avgPool, relu } from '@seg/backend';
import { axialPair, BatchNorm, ConvBlock, Module, Sequential, type Mode } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { Encoder, slidingAt, type EncoderOptions } from './encoder.js';
import { stemPool } from './resnet.js';

const DEPTHS = [3, 4, 6, 3];
const CHANNELS = [32, 128, 256, 512, 1024];

/** A ResNet bottleneck with attention down and across in place of its 3×3. */
class AxialBlock extends Module {
  readonly body: Sequential;
  readonly shortcut?: ConvBlock;

  constructor(inputs: number, outputs: number, stride: number) {
    super();
    const [narrow, linear] = [outputs / 2, { size: 1, activation: 'none' } as const];
    this.body = new Sequential(
      new ConvBlock(inputs, narrow, { size: 1 }),
      axialPair(narrow, { heads: 8, bare: true }),
      stride > 1 && { forward: (x) => avgPool(x, stride) },
      new BatchNorm(narrow),
      { forward: relu },
      new ConvBlock(narrow, outputs, linear),
    );
    if (inputs !== outputs) this.shortcut = new ConvBlock(inputs, outputs, { ...linear, stride });
  }

  forward(x: tf.Tensor, mode: Mode): tf.Tensor {
    return relu(tf.add(this.body.forward(x, mode), this.shortcut?.forward(x, mode) ?? x));
  }
}

/** Axial-ResNet-S, with the convolutional stem. Wang et al., 2020. */
export function axialResNet(inputs: number, options: EncoderOptions): Encoder {
  const stem = new ConvBlock(inputs, CHANNELS[0], { size: 7, stride: 2 });
  const stages = DEPTHS.map((depth, at) => {
    const blocks = Array.from({ length: depth }, (_, index) => {
      const { stride } = slidingAt(at + 1, at > 0 && !index, options);
      return new AxialBlock(CHANNELS[index ? at + 1 : at], CHANNELS[at + 1], stride);
    });
    return new Sequential(at === 0 && stemPool, ...blocks);
  });
  return new Encoder([stem, ...stages], CHANNELS);
}
