import { ConvBlock, InvertedResidual, Sequential } from '@seg/layers';
import { IMAGENET } from '../normalization.js';
import {
  Encoder,
  partRecorder,
  slidingAt,
  type EncoderOptions,
  type Published,
} from './encoder.js';

/** Channels, blocks and level of each group. */
const GROUPS = [
  [16, 1, 0],
  [24, 2, 1],
  [32, 3, 2],
  [64, 4, 3],
  [96, 3, 3],
  [160, 3, 4],
  [320, 1, 4],
];

const RENAMES: Published['renames'] = [
  [/^stem\.conv/, 'conv_stem'],
  [/^stem\.norm/, 'bn1'],
  [/expand\.conv|(?<=^blocks\.0\.0\.)project\.conv/, 'conv_pw'],
  [/expand\.norm|(?<=^blocks\.0\.0\.)depthwise\.norm/, 'bn1'],
  [/depthwise\.conv/, 'conv_dw'],
  [/depthwise\.norm|(?<=^blocks\.0\.0\.)project\.norm/, 'bn2'],
  [/project\.conv/, 'conv_pwl'],
  [/project\.norm/, 'bn3'],
];

/** Sandler et al., 2018, less the last 1×1, which serves the classifier. */
export function mobileNetV2(inputs: number, options: EncoderOptions): Encoder {
  const { parts, part } = partRecorder();
  const activation = 'relu6';
  const stem = part('stem', new ConvBlock(inputs, 32, { stride: 2, activation }));
  const groups = GROUPS.map(([width, depth, level], at) =>
    Array.from({ length: depth }, (_, index) => {
      const from = index ? width : (GROUPS[at - 1]?.[0] ?? 32);
      const isFirst = !index && level > GROUPS[at - 1]?.[2];
      const form = {
        ...slidingAt(level, isFirst, options),
        expansion: at ? 6 : 1,
        activation,
      } as const;
      return part(`blocks.${at}.${index}`, new InvertedResidual(from, width, form));
    }),
  );
  const stages = [
    [stem, ...groups[0]],
    groups[1],
    groups[2],
    groups.slice(3, 5).flat(),
    groups.slice(5).flat(),
  ];
  return new Encoder(
    stages.map((layers) => new Sequential(...layers)),
    [16, 24, 32, 96, 320],
    { repo: 'timm/mobilenetv2_100.ra_in1k', normalization: IMAGENET, parts, renames: RENAMES },
  );
}
