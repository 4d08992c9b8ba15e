import { ConvBlock, InvertedResidual, MobileVitBlock, Sequential } from '@seg/layers';
import {
  Encoder,
  partRecorder,
  slidingAt,
  type EncoderOptions,
  type Published,
} from './encoder.js';

const SIZES = {
  xxs: { channels: [16, 24, 48, 64, 80], widths: [64, 80, 96], expansion: 2 },
  xs: { channels: [32, 48, 64, 80, 96], widths: [96, 120, 144], expansion: 4 },
  s: { channels: [32, 64, 96, 128, 160], widths: [144, 192, 240], expansion: 4 },
};
const DEPTHS = [2, 4, 3];

const RENAMES: Published['renames'] = [
  [/(?<=layers\.\d\.)norm/, 'norm1'],
  [/(?<=layers\.\d\.)project/, 'attn.qkv'],
  [/(?<=layers\.\d\.)out/, 'attn.proj'],
  [/mix\.norm/, 'norm2'],
  [/mix\.widen/, 'mlp.fc1'],
  [/mix\.narrow/, 'mlp.fc2'],
  [/global\.layers/, 'transformer'],
  [/(?<!global)\.norm\./, '.bn.'],
  [/global\.norm/, 'norm'],
  [/expand/, 'conv1_1x1'],
  [/depthwise/, 'conv2_kxk'],
  [/project\.weight/, 'conv_1x1.weight'],
  [/project/, 'conv3_1x1'],
  [/local/, 'conv_kxk'],
  [/back/, 'conv_proj'],
  [/fuse/, 'conv_fusion'],
];

/** Mehta and Rastegari, 2022, less the last 1×1, which serves the classifier. */
export function mobileVit(
  size: keyof typeof SIZES,
  inputs: number,
  options: EncoderOptions,
): Encoder {
  const { parts, part } = partRecorder();
  const { channels, widths, expansion } = SIZES[size];
  const stem = part('stem', new ConvBlock(inputs, 16, { stride: 2, activation: 'silu' }));
  const stages = channels.map((width, level) => {
    const first = new InvertedResidual(channels[level - 1] ?? 16, width, {
      ...slidingAt(level, level > 0, options),
      expansion,
    });
    const rest =
      level < 2
        ? Array.from({ length: 2 * level }, () => new InvertedResidual(width, width, { expansion }))
        : [new MobileVitBlock(width, { width: widths[level - 2], depth: DEPTHS[level - 2] })];
    const blocks = [first, ...rest].map((block, index) => part(`stages.${level}.${index}`, block));
    return new Sequential(level === 0 && stem, ...blocks);
  });
  const normalization = { mean: [0, 0, 0], deviation: [255, 255, 255] };
  return new Encoder(stages, channels, {
    repo: `timm/mobilevit_${size}.cvnets_in1k`,
    normalization,
    parts,
    renames: RENAMES,
  });
}
