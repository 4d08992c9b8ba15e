import { Conv2d, ConvBlock, Sequential } from '@seg/layers';
import { defineModel } from '../definition.js';
import { U_SHAPE_OPTIONS, UShape } from './u-shape.js';

/** U-Net (Ronneberger et al., 2015), with padded convolutions, batch norm and bilinear resizing. */
export const unet = defineModel({
  name: 'unet',
  options: U_SHAPE_OPTIONS,
  sizeMultiple: 16,
  build: (settings) =>
    new UShape(settings, {
      block: (inputs, outputs) =>
        new Sequential(new ConvBlock(inputs, outputs), new ConvBlock(outputs, outputs)),
      head: (inputs, outputs) => new Conv2d(inputs, outputs, { size: 1 }),
    }),
});
