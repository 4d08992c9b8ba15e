// npx jiti examples/layers-model.ts
import { bce, dice, sum } from '@seg/losses';
import * as tf from '@tensorflow/tfjs';

const ours = sum(bce(), dice());
// A LayersModel passes the truth first, as floats in the shape of its output.
const loss = (truth: tf.Tensor, logits: tf.Tensor) =>
  ours(logits, tf.cast(tf.squeeze(truth, [3]), 'int32'));

const model = tf.sequential({
  layers: [
    tf.layers.conv2d({ inputShape: [16, 16, 1], filters: 1, kernelSize: 3, padding: 'same' }),
  ],
});
model.compile({ optimizer: tf.train.adam(0.1), loss });

const images = tf.randomNormal([8, 16, 16, 1], 0, 1, 'float32', 1);
const darkPixels = tf.cast(tf.less(images, -1), 'float32');
const { history } = await model.fit(images, darkPixels, { epochs: 60, verbose: 0 });
console.log(`The loss fell from ${history.loss[0]} to ${history.loss.at(-1)}`);
