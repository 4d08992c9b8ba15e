// Our side of the timings. torch_worker.py is PyTorch's.
import { createInterface } from 'node:readline';
import { compile, unpackBytes } from '@seg/backend';
import { classList, randomFrom } from '@seg/data';
import { INFERENCE } from '@seg/layers';
import { crossEntropy } from '@seg/losses';
import { createModel } from '@seg/models';
import { createSegmenter } from '@seg/predict';
import { adam, createStep } from '@seg/train';
import * as tf from '@tensorflow/tfjs';
import type { BackendId, TimingJob, TimingRequest } from '../workloads.ts';
import { readJob, sendMessage } from './protocol.ts';
import { startBackend } from './start-backend.ts';

type Iteration = () => Promise<unknown>;

const LEARNING_RATE = 1e-4;

const { contender, network, mode, batchSize, size, classCount } = readJob<TimingJob>();
const { description } = await startBackend(contender as BackendId);
const model = createModel(network, { classes: classList(classCount), pretrained: false });
const shape = [batchSize, size, size, 3];
const random = randomFrom('gpu-check');
const pixels = new Uint8Array(tf.util.sizeFromShape(shape)).map(() => 256 * random());

function createTraining(): Iteration {
  const labels = new Uint8Array(pixels.length / 3).map(() => classCount * random());
  const step = createStep(model, { loss: crossEntropy(), optimizer: adam() });

  return async () => {
    const loss = await step({ shape, pixels, labels }, LEARNING_RATE, 0);
    if (!Number.isFinite(loss)) throw new Error(`Expected a finite loss, got ${loss}.`);
  };
}

function createInference(): Iteration {
  const computeLabels = compile((words: tf.Tensor) => {
    const [logits] = model.forward(tf.reshape(unpackBytes(words), shape), INFERENCE);
    return classCount === 2 ? tf.cast(tf.greater(logits, 0), 'int32') : tf.argMax(logits, 3);
  });
  return async () => {
    const words = tf.tensor1d(new Int32Array(pixels.buffer), 'int32');
    const labels = await computeLabels(words).finally(() => words.dispose());
    await labels.data().finally(() => labels.dispose());
  };
}

function createPrediction(): Iteration {
  model.settings.tileSize = [size, size];
  const segmenter = createSegmenter(model);
  return () => segmenter.predict({ data: pixels, width: size, height: size });
}

const runIteration = { train: createTraining, infer: createInference, predict: createPrediction }[
  mode
]();

async function timeIterations({ count, depth }: TimingRequest): Promise<number> {
  const startMs = performance.now();
  const inFlight: Promise<unknown>[] = [];
  for (let index = 0; index < count; index++) {
    if (inFlight.length === depth) await inFlight.shift();
    inFlight.push(runIteration());
  }
  await Promise.all(inFlight);
  return performance.now() - startMs;
}

sendMessage('compiling');
await timeIterations({ count: 3, depth: 1 });
sendMessage({ description });
for await (const line of createInterface({ input: process.stdin }))
  sendMessage(await timeIterations(JSON.parse(line) as TimingRequest));
