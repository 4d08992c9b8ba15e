import { ConvBlock, INFERENCE, Module } from '@seg/layers';
import { createModel, defineModel, Encoder, loadPretrained, readWeights } from '@seg/models';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { expectClose, seeded } from '../../../../scripts/testing/oracle.js';
import { startHub } from '../../../../scripts/testing/hub.js';
import { timmFile } from '../../../../scripts/testing/timm.js';

const normalizations = {
  first: { mean: [120, 110, 100], deviation: [60, 50, 40] },
  second: { mean: [0, 0, 0], deviation: [255, 255, 255] },
};

/** A one-layer encoder, whose weights are named after its repository. */
function createTinyEncoder(repo) {
  const stem = new ConvBlock(3, 2, { size: 1, activation: 'none' });
  const parts = new Map([[repo, stem]]);
  return new Encoder([stem], [2], {
    repo,
    parts,
    renames: [],
    normalization: normalizations[repo],
  });
}

function createFile(repo) {
  const norm = ['weight', 'bias', 'running_mean', 'running_var'].map((name) => [
    `${repo}.norm.${name}`,
    [2],
  ]);
  return timmFile({
    weights: { [`${repo}.conv.weight`]: [2, 3, 1, 1], ...Object.fromEntries(norm) },
  });
}

class Encoders extends Module {
  constructor(repos) {
    super();
    this.encoders = repos.map(createTinyEncoder);
  }

  forward(x, mode) {
    return this.encoders.map((encoder) => tf.sum(encoder.forward(x, mode)[0], 3, true));
  }
}

const create = (...repos) =>
  createModel(
    defineModel({
      name: 'own',
      sizeMultiple: 1,
      pretrained: true,
      build: () => new Encoders(repos),
    }),
    { classes: 2 },
  );

const pixels = seeded(0, [1, 3, 3, 3], { centre: 128, spread: 100 });

test('every encoder computes what it would alone, whatever its normalization', async () => {
  const repos = ['first', 'second', 'first'];
  const model = create(...repos);
  await loadPretrained(model, [createFile('second'), createFile('first')]);
  expect(model.awaitsPretrained).toBe(false);
  const outputs = model.forward(pixels, INFERENCE);
  for (const [index, repo] of repos.entries()) {
    const single = create(repo);
    await loadPretrained(single, createFile(repo));
    await expectClose(outputs[index], single.forward(pixels, INFERENCE)[0], 1e-5);
  }
});

test('a file that fits no encoder leaves all of them unchanged', async () => {
  const model = create('first', 'second');
  const before = await readWeights(model.network.variables());
  await expect(loadPretrained(model, [createFile('first'), createFile('third')])).rejects.toThrow(
    'do not fit',
  );
  expect(await readWeights(model.network.variables())).toEqual(before);
  expect(model.awaitsPretrained).toBe(true);
});

test('the weights of an encoder that no file fits are downloaded', async () => {
  const { requests } = await startHub(createFile('second'));
  const [downloaded, local] = [create('first', 'second'), create('first', 'second')];
  await loadPretrained(downloaded, createFile('first'));
  await loadPretrained(local, [createFile('first'), createFile('second')]);
  expect(requests.at(-1).url).toBe('/second/resolve/main/model.safetensors');
  const [actual, expected] = await Promise.all(
    [downloaded, local].map(({ network }) => readWeights(network.variables())),
  );
  expect(actual).toEqual(expected);
});
