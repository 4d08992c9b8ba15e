import * as layers from '@seg/layers';
import * as tf from '@tensorflow/tfjs';
import { test } from 'vitest';
import { expectParity, fixtures } from '../../../scripts/testing/oracle.js';

const withInfinity = (option) => (option.grid === 'all' ? { ...option, grid: Infinity } : option);

test.for(fixtures('layer').map((given) => [given.name, given]))('%s', async ([, given]) => {
  const module = new layers[given.kind](...given.options.map(withInfinity));
  const mode = given.training ? layers.training(tf.scalar(0, 'int32')) : layers.INFERENCE;
  const method = module.attend && given.inputs.length === 2 ? 'attend' : 'forward';
  const forward = (...inputs) => module[method](...inputs, mode);
  await expectParity(given, forward, {
    module,
    gradientTolerance: 5e-4,
  });
});
