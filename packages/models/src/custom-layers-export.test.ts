import { inferenceGraph } from '@seg/backend';
import { ConvBlock, ConvTranspose2d, INFERENCE, Sequential } from '@seg/layers';
import { createModel, decodeModel, defineModel, encodeModel } from '@seg/models';
import { encodeOnnx, toOnnx } from '@seg/onnx';
import { openSession } from '@seg/onnx/node';
import { test } from 'vitest';
import { expectClose, seeded } from '../../../scripts/testing/oracle.js';

const definition = defineModel({
  name: 'even-kernels',
  sizeMultiple: 4,
  build: ({ channels, outputs }) =>
    new Sequential(
      new ConvBlock(channels, 4, { size: 4, stride: 4, activation: 'gelu' }),
      new ConvBlock(4, 4, { size: 2, activation: 'gelu' }),
      new ConvTranspose2d(4, outputs, { size: 3, stride: 4, padding: 'same' }),
    ),
});

test('a network with gelu and even kernels is saved, loaded and exported to ONNX', async () => {
  const model = createModel(definition, { classes: 3 });
  const loaded = decodeModel(await encodeModel(model), { definitions: [definition] });
  const pixels = seeded(0, [1, 12, 8, 3], { centre: 128, spread: 100 });
  const graph = await inferenceGraph((x) => loaded.forward(x, INFERENCE), [pixels]);
  const session = await openSession(encodeOnnx(await toOnnx(graph)));
  const [logits] = await session.run([pixels.dataSync()]);
  session.close();
  await expectClose(logits, model.forward(pixels, INFERENCE)[0].dataSync(), 1e-4);
});
