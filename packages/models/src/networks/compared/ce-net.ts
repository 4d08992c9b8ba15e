import {
  Conv2d,
  ConvBlock,
  DenseAtrous,
  MultiKernelPooling,
  Sequential,
  TransposedBlock,
} from '@seg/layers';
import { defineModel } from '../../definition.js';
import { createEncoder, ENCODER_NAMES } from '../../encoders/index.js';
import { Linked } from './linked.js';

/** LinkNet's decoder after dense atrous convolution and multi-kernel pooling. Gu et al., 2019. */
export const ceNet = defineModel({
  name: 'ce-net',
  options: { encoder: 'resnet34' },
  choices: { encoder: ENCODER_NAMES },
  build({ channels, outputs, ...options }) {
    const encoder = createEncoder(options.encoder, channels);
    const pooling = new MultiKernelPooling(encoder.channels[4], { fusion: 'concat' });
    const layer = new Sequential(new DenseAtrous(encoder.channels[4]), pooling);
    const head = new Sequential(
      new TransposedBlock(64, 32, { size: 4 }),
      new ConvBlock(32, 32),
      new Conv2d(32, outputs),
    );
    return new Linked(encoder, head, { layer, outputs: pooling.outputs });
  },
});
