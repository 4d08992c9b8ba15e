import { globalMean, maxPool, relu } from '@seg/backend';
import {
  Conv2d,
  ConvBlock,
  GatherExpand,
  GuidedAggregation,
  join,
  Module,
  Sequential,
  type Mode,
} from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import { defineModel, type Ends } from '../../definition.js';
import { chain } from '../../encoders/vgg.js';
import { deepHead, readOut } from './parts.js';

const down = (inputs: number, outputs: number) => new ConvBlock(inputs, outputs, { stride: 2 });

const gather = (inputs: number, outputs: number, depth: number) =>
  new Sequential(
    new GatherExpand(inputs, outputs, { stride: 2 }),
    ...Array.from({ length: depth - 1 }, () => new GatherExpand(outputs, outputs)),
  );

class BiSeNetV2 extends Module {
  readonly detail: Sequential;
  readonly stem: ConvBlock;
  readonly stemBranch = new Sequential(new ConvBlock(16, 8, { size: 1 }), down(8, 16));
  /** They end at 1/4 down to 1/32. */
  readonly stages = [
    new ConvBlock(32, 16),
    gather(16, 32, 2),
    gather(32, 64, 2),
    gather(64, 128, 4),
  ];
  /** With no norm after the mean, so that a batch of one trains. */
  readonly pool = new Conv2d(128, 128, { size: 1 });
  readonly embed = new ConvBlock(128, 128);
  readonly aggregate = new GuidedAggregation(128);
  /** The main one, and the boosters on each stage. */
  readonly heads: Sequential[];

  constructor({ channels, outputs }: Ends) {
    super();
    this.detail = new Sequential(
      down(channels, 64),
      chain(64, 64),
      down(64, 64),
      chain(64, 64, 64),
      down(64, 128),
      chain(128, 128, 128),
    );
    this.stem = down(channels, 16);
    this.heads = [
      deepHead(128, 1024, outputs),
      ...[16, 32, 64, 128].map((width) => deepHead(width, width, outputs)),
    ];
  }

  forward(images: tf.Tensor, mode: Mode): tf.Tensor[] {
    const half = this.stem.forward(images, mode);
    let map = join(
      this.stemBranch.forward(half, mode),
      maxPool(half, 3, { stride: 2, padding: 1 }),
    );
    const maps = this.stages.map((stage) => (map = stage.forward(map, mode)));
    const meaning = this.embed.forward(tf.add(map, relu(this.pool.forward(globalMean(map)))), mode);
    const fused = this.aggregate.forward(this.detail.forward(images, mode), meaning, mode);
    return readOut(this.heads, [fused, ...maps], images, mode);
  }
}

/** A wide, shallow branch for detail, guided by a narrow, deep one for meaning. Yu et al., 2021. */
export const biSeNetV2 = defineModel({ name: 'bisenet-v2', build: (ends) => new BiSeNetV2(ends) });
