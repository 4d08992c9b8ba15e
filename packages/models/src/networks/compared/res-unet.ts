import { defineModel } from '../../definition.js';
import { ENCODER_NAMES } from '../../encoders/index.js';
import { D2Net } from '../d2net.js';

/** A U-Net decoder on a ResNet, which is `d2net` without its two modules. */
export const resUNet = defineModel({
  name: 'res-unet',
  options: { encoder: 'resnet34' },
  choices: { encoder: ENCODER_NAMES },
  build: (settings) => new D2Net({ ...settings, dilated: false, pooling: 'none' }),
});
