import { ConvBlock, ConvTranspose2d, Sequential } from '@seg/layers';
import { defineModel } from '../../definition.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { Linked } from './linked.js';

/** A light decoder to which the encoder's maps are added. Chaurasia and Culurciello, 2017. */
export const linkNet = defineModel({
  name: 'linknet',
  options: { encoder: 'resnet18' },
  choices: { encoder: ENCODER_NAMES },
  build: ({ channels, outputs, encoder }) =>
    new Linked(
      createEncoder(encoder, channels),
      new Sequential(
        new ConvBlock(64, 32),
        new ConvBlock(32, 32),
        new ConvTranspose2d(32, outputs),
      ),
    ),
});
