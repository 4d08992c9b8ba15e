// npx jiti examples/train-and-deploy/train.ts [RUN]
import { useBackend } from '@seg/backend';
import { node } from '@seg/backend-node';
import { wasm } from '@seg/backend/wasm';
import { createModel } from '@seg/models';
import { evaluate } from '@seg/predict';
import { loadSegmenter } from '@seg/predict/node';
import { train } from '@seg/train/node';
import { synthetic } from '../synthetic.js';
import twoPaths from './net.js';

await useBackend(node(), wasm());
const model = createModel(twoPaths, { classes: synthetic.classes });
const out = process.argv[2] ?? 'runs/two-paths';
const { files } = await train(model, synthetic, { out, steps: 150, size: 32, batch: 4 });

const segmenter = await loadSegmenter(files.best, { definitions: [twoPaths] });
const { image } = await synthetic.splits.test.load(0);
const { labels } = await segmenter.predict(image);
const { f1 } = await evaluate(segmenter, synthetic.splits.test);
console.log(`The first picture has ${labels.filter(Boolean).length} pixels of crack.`);
console.log(`F1 on synthetic pavement: ${f1}`);
