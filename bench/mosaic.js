// node bench/mosaic.js MODEL GEOTIFF: a survey's time and memory, beside the model's own time on its tiles.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBackend } from '@seg/backend';
import { node } from '@seg/backend-node';
import { survey } from '@seg/survey';
import * as tf from '@tensorflow/tfjs';

const [model, input] = process.argv.slice(2);
await useBackend(node());

// A compiled model runs in one native call a tile.
const { binding } = tf.backend();
const { runSavedModel } = binding;
const calls = { count: 0, seconds: 0 };
Object.defineProperty(tf.backend(), 'binding', {
  value: Object.create(binding, {
    runSavedModel: {
      value(...args) {
        const start = performance.now();
        const result = runSavedModel.apply(binding, args);
        calls.count++;
        calls.seconds += (performance.now() - start) / 1000;
        return result;
      },
    },
  }),
});

const out = mkdtempSync(join(tmpdir(), 'seg-bench-'));
const start = performance.now();
const { images, failed } = await survey(model, [input], { out });
const seconds = (performance.now() - start) / 1000;
rmSync(out, { recursive: true });
console.log({
  megapixels: images[0]?.pixels.reduce((a, b) => a + b) / 1e6,
  seconds,
  tiles: calls.count,
  modelSeconds: calls.seconds,
  peakMegabytes: process.resourceUsage().maxRSS / 1024,
  notes: [...images.flatMap(({ notes }) => notes), ...failed],
});
