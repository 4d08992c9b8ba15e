import { compile } from '@seg/backend';
import { INFERENCE } from '@seg/layers';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs';
import { test } from 'vitest';
import { expectClose, onBackend, values } from '../../../../../scripts/testing/oracle.js';
import { livelyModel, WITHOUT_ORACLE } from '../../../../../scripts/testing/networks.js';

const shape = [1, 45, 61, 3];
const pixels = values(0, { shape, centre: 128, spread: 100 });

async function logitsOf(definition, run) {
  const model = livelyModel(definition);
  const logits = await run((x) => model.forward(x, INFERENCE)[0], tf.tensor(pixels, shape));
  model.dispose();
  return logits.data();
}

test.for(WITHOUT_ORACLE)(
  '$name compiles to what its portable ops give on wasm',
  async (definition) => {
    const expected = await onBackend('wasm', () =>
      logitsOf(definition, (forward, x) => forward(x)),
    );
    const found = await logitsOf(definition, (forward, x) => {
      const compiled = compile(forward);
      return compiled(x).finally(compiled.dispose);
    });
    await expectClose(found, expected, 1e-4);
  },
);
