import { maxPool } from '@seg/backend';
import { ConvBlock, ResNetBlock, Sequential, type Layer } from '@seg/layers';
import { IMAGENET } from '../normalization.js';
import {
  Encoder,
  partRecorder,
  slidingAt,
  type EncoderOptions,
  type Published,
} from './encoder.js';

const DEPTHS = { 18: [2, 2, 2, 2], 34: [3, 4, 6, 3], 50: [3, 4, 6, 3] };

const RENAMES: Published['renames'] = [
  [/^stem|body\.layers\.0/, '1'],
  [/body\.layers\.1/, '2'],
  [/body\.layers\.2/, '3'],
  [/shortcut\.conv/, 'downsample.0'],
  [/shortcut\.norm/, 'downsample.1'],
  [/(\d)\.conv/, 'conv$1'],
  [/(\d)\.norm/, 'bn$1'],
];

export const stemPool: Layer = { forward: (x) => maxPool(x, 3, { stride: 2, padding: 1 }) };

/** He et al., 2016. */
export function resnet(
  layers: keyof typeof DEPTHS,
  inputs: number,
  options: EncoderOptions,
): Encoder {
  const { parts, part } = partRecorder();
  const bottleneck = layers === 50;
  const channels = [64, ...[64, 128, 256, 512].map((width) => (bottleneck ? 4 * width : width))];
  const stem = part('stem', new ConvBlock(inputs, 64, { size: 7, stride: 2, init: 'he' }));
  const stages = DEPTHS[layers].map((depth, at) => {
    const blocks = Array.from({ length: depth }, (_, index) => {
      const form = { ...slidingAt(at + 1, at > 0 && !index, options), bottleneck };
      const block = new ResNetBlock(channels[index ? at + 1 : at], channels[at + 1], form);
      return part(`layer${at + 1}.${index}`, block);
    });
    return new Sequential(at === 0 && stemPool, ...blocks);
  });
  const repo = `timm/resnet${layers}.a1_in1k`;
  return new Encoder([stem, ...stages], channels, {
    repo,
    normalization: IMAGENET,
    parts,
    renames: RENAMES,
  });
}
