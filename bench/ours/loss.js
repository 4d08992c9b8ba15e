// A loss and its gradient.
import { compile, useBackend } from '@seg/backend';
import { node } from '@seg/backend-node';
import { parseLoss } from '@seg/losses';
import * as tf from '@tensorflow/tfjs';
import { given, serve } from './serve.js';

await useBackend(node());
const { shape } = given;
const loss = parseLoss(given.loss);
const inputs = [
  tf.randomNormal(shape),
  tf.randomUniformInt(shape.slice(0, 3), 0, Math.max(shape[3], 2)),
];
const run = compile((logits, labels) =>
  Object.values(tf.valueAndGrad((scores) => loss(scores, labels))(logits)),
);
await serve(async () => tf.dispose(await run(...inputs)));
