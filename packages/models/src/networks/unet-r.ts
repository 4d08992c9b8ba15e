import { ActivatedHead, ResidualBlock } from '@seg/layers';
import { defineModel } from '../definition.js';
import { U_SHAPE_OPTIONS, UShape } from './u-shape.js';

/** U-Net with a pre-activation residual block in place of each double convolution. */
export const unetR = defineModel({
  name: 'unet-r',
  options: U_SHAPE_OPTIONS,
  sizeMultiple: 16,
  build: (settings) =>
    new UShape(settings, {
      block: (inputs, outputs, options) => new ResidualBlock(inputs, outputs, options),
      head: (inputs, outputs) => new ActivatedHead(inputs, outputs),
    }),
});
