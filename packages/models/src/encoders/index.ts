import { rules, SegError, suggestName, validateArgument, validateOptions } from '@seg/core';
import { axialResNet } from './axial-resnet.js';
import type { Encoder, EncoderOptions } from './encoder.js';
import { mobileNetV2 } from './mobilenet.js';
import { mobileVit } from './mobilevit.js';
import { resnet } from './resnet.js';
import { stdc } from './stdc.js';
import { vgg16 } from './vgg.js';

const ENCODERS: Record<string, (channels: number, options: EncoderOptions) => Encoder> = {
  resnet18: (...given) => resnet(18, ...given),
  resnet34: (...given) => resnet(34, ...given),
  resnet50: (...given) => resnet(50, ...given),
  stdc1: (channels) => stdc(1, channels),
  stdc2: (channels) => stdc(2, channels),
  'mobilenet-v2': mobileNetV2,
  'mobilevit-xxs': (...given) => mobileVit('xxs', ...given),
  'mobilevit-xs': (...given) => mobileVit('xs', ...given),
  'mobilevit-s': (...given) => mobileVit('s', ...given),
  vgg16,
  'axial-resnet': axialResNet,
};

export const ENCODER_NAMES = Object.keys(ENCODERS);

/** With random weights, for images of this many channels. */
export function createEncoder(name: string, channels = 3, options: EncoderOptions = {}): Encoder {
  validateArgument('createEncoder', 'name', name, rules.string);
  validateArgument('createEncoder', 'channels', channels, rules.integer({ min: 1 }));
  validateOptions('createEncoder', options, { outputStride: rules.oneOf([8, 16, 32]) });
  if (ENCODER_NAMES.includes(name)) return ENCODERS[name](channels, options);
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `There is no encoder "${name}". ${suggestName(name, ENCODER_NAMES)}`,
  );
}
