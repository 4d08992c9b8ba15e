// npx jiti examples/custom-layer.ts
import { useBackend } from '@seg/backend';
import { node } from '@seg/backend-node';
import { wasm } from '@seg/backend/wasm';
import { Conv2d, ConvBlock, fanInUniform, Module, Sequential } from '@seg/layers';
import { createModel, defineModel } from '@seg/models';
import { fit } from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import { synthetic } from './synthetic.js';

/** [N, H, W, C] → the same. y = x · (1 + tanh(mean(x) · weight)), in plain TensorFlow.js ops. */
class ChannelGate extends Module {
  readonly weight: tf.Variable;

  constructor(channels: number) {
    super();
    this.weight = fanInUniform([channels, channels], channels);
  }

  forward(x: tf.Tensor): tf.Tensor {
    const gate = tf.tanh(tf.matMul(tf.mean(x, [1, 2]), this.weight));
    return tf.mul(x, tf.reshape(tf.add(gate, 1), [x.shape[0], 1, 1, -1]));
  }
}

const gated = defineModel({
  name: 'gated',
  build: ({ channels, outputs }) =>
    new Sequential(
      new ConvBlock(channels, 8, { size: 7 }),
      new ChannelGate(8),
      new ConvBlock(8, 8),
      new Conv2d(8, outputs),
    ),
});

await useBackend(node(), wasm());
const model = createModel(gated, { classes: synthetic.classes });
const { best } = await fit(model, synthetic, { steps: 150, size: 32 });
console.log(`F1 on synthetic pavement: ${best!.scores.f1}`);
