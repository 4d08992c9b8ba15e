// Writes photos with their masks, and a model that marks a few pixels in a hundred of them.
import { join } from 'node:path';
import { useBackend } from '@seg/backend';
import { syntheticPavement } from '@seg/data';
import { onnx } from '@seg/onnx/node';
import { createSegmenter } from '@seg/predict';
import { writeModel } from '@seg/predict/node';
import { writeSynthetic } from '../../scripts/synthetic.js';
import { randomModel } from './random-model.js';
import { given } from './serve.js';

await writeSynthetic(given.folder, { test: given.count }, given);
if (given.model) {
  await useBackend(onnx({ quickStart: true }));
  const model = randomModel(given.model, 2);
  const { image } = syntheticPavement(0, { width: 256, height: 256 });
  const { probabilities } = await createSegmenter(model).predict(image, { probabilities: true });
  model.settings.threshold = probabilities.sort().at(-0.02 * probabilities.length);
  await writeModel(join(given.folder, 'model.safetensors'), model);
}
