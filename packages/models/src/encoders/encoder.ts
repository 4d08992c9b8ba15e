import { Module, type Layer, type Mode } from '@seg/layers';
import { createRule, rules, validateArgument } from '@seg/core';
import type * as tf from '@tensorflow/tfjs-core';
import type { Normalization } from '../normalization.js';

/** Where an encoder's ImageNet weights are, and what timm calls them. */
export interface Published {
  /** On the Hugging Face hub. */
  repo: string;
  normalization: Normalization;
  /** Every layer with weights, by its path in timm. The first takes the image. */
  parts: Map<string, Module>;
  /** Applied in turn to a part's path followed by our names inside it. */
  renames: [RegExp, string][];
}

/** May change a level's map before the next stage takes it. `input` is what its own stage took. */
export type Refine = (map: tf.Tensor, level: number, input: tf.Tensor) => tf.Tensor;

const STAGE = createRule('a layer', (value) =>
  rules.function.test((value as Layer | undefined)?.forward),
);

/** [N, H, W, image channels] → a pyramid of five maps, at 1/2 down to 1/32 of the size. */
export class Encoder extends Module {
  // Private, so that `parts` gives no weight a name.
  readonly #published?: Published;

  constructor(
    /** Each halves the size. */
    readonly stages: Layer[],
    /** Of each map, the finest first. */
    readonly channels: number[],
    published?: Published,
  ) {
    super();
    validateArgument('Encoder', 'stages', stages, rules.array(STAGE));
    validateArgument('Encoder', 'channels', channels, rules.array(rules.integer({ min: 1 })));
    this.#published = published;
  }

  get published(): Published | undefined {
    return this.#published;
  }

  forward(images: tf.Tensor, mode: Mode, refine: Refine = (map) => map): tf.Tensor[] {
    let map = images;
    return this.stages.map((stage, level) => (map = refine(stage.forward(map, mode), level, map)));
  }
}

/** Collects `Published.parts` while an encoder is built. */
export function partRecorder() {
  const parts = new Map<string, Module>();
  function part<Part extends Module>(path: string, layer: Part): Part {
    parts.set(path, layer);
    return layer;
  }
  return { parts, part };
}

/** The published ImageNet weights of each of the network's encoders that has some. */
export const findPublishedWeights = (network: Module): Published[] =>
  [network, ...network.modules().values()].flatMap((module) =>
    module instanceof Encoder ? (module.published ?? []) : [],
  );

export interface EncoderOptions {
  /**
   * The ResNets, MobileNetV2 and MobileViT stop halving at 1/8 or 1/16 of the size, and dilate their
   * later blocks instead. The others go on to 1/32.
   */
  outputStride?: 8 | 16 | 32;
}

/** The stride and dilation of a block at this level. The `first` of a level is the one that would halve. */
export function slidingAt(level: number, first: boolean, { outputStride = 32 }: EncoderOptions) {
  const skipped = 2 ** (level + 1) / outputStride;
  return {
    stride: first && skipped <= 1 ? 2 : 1,
    dilation: Math.max(first ? skipped / 2 : skipped, 1),
  };
}
