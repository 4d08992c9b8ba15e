import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { classList } from '@seg/data';
import { Conv2d, INFERENCE, withBlankWeights } from '@seg/layers';
import {
  createModel,
  decodeModel,
  defineModel,
  encodeModel,
  encodeModelFile,
  ENCODER_NAMES,
  NETWORKS,
  readWeights,
} from '@seg/models';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose, seeded } from '../../../../scripts/testing/oracle.js';

const own = defineModel({
  name: 'own',
  options: { size: 3 },
  build: ({ channels, outputs, size }) => new Conv2d(channels, outputs, { size }),
});
const model = createModel(own, {
  classes: classList(['路面', '"crack"']),
  options: { size: 1 },
  threshold: 0.3,
  resize: 512,
  seed: 5,
});
const bytes = await encodeModel(model);
const open = (given) => decodeModel(given, { definitions: [own] });
const pixels = seeded(0, [1, 16, 16, 3], { centre: 128, spread: 100 });
const edited = (from, to) =>
  Buffer.from(Buffer.from(bytes).toString('latin1').replace(from, to), 'latin1');

test("a user's architecture opens whole, and only with its definition", async () => {
  expect(open(bytes).settings).toEqual(model.settings);
  await expectClose(open(bytes).forward(pixels, INFERENCE)[0], model.forward(pixels, INFERENCE)[0]);
  expect(() => decodeModel(bytes)).toThrow(/no model "own".*definitions/);
});

test('a newer format, a cut file and a foreign file are each refused with the reason', () => {
  expect(() => open(edited('"seg.version":"1"', '"seg.version":"9"'))).toThrow(
    'newer format, version 9',
  );
  expect(() => open(bytes.subarray(0, -4))).toThrow('cut short');
  expect(() => open(edited('seg.version', 'xyz.version'))).toThrow('not a seg model');
  expect(() => open(new TextEncoder().encode('<html>Not found</html>'))).toThrow(
    'not a safetensors file',
  );
  expect(() => open(new Uint8Array())).toThrow('not a safetensors file');
});

test('the weights of every network keep the names and shapes under which they were stored', () => {
  const layoutOf = (name, options) => {
    const { network } = withBlankWeights(() =>
      createModel(name, { classes: classList(2), options }),
    );
    const weights = [...network.variables()].map(([path, { shape }]) => `${path} ${shape}`);
    network.dispose();
    return createHash('sha256').update(weights.sort().join()).digest('hex').slice(0, 12);
  };
  const layouts = Object.fromEntries([
    ...NETWORKS.map(({ name }) => [name, layoutOf(name)]),
    ...ENCODER_NAMES.map((encoder) => [`pa-snet on ${encoder}`, layoutOf('pa-snet', { encoder })]),
  ]);
  expect(layouts).toEqual(
    JSON.parse(readFileSync(new URL('./stored/layouts.json', import.meta.url))),
  );
});

test('no flipped bit goes unseen', () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
      expect(() => open(bytes.with(at, bytes[at] ^ (1 << bit)))).toThrow(/^Its? /);
    }),
    { numRuns: 500 },
  );
});

test.for(['unet-r', 'unet'])(
  'a stored %s of format 1 gives the logits that it gave then',
  async (name) => {
    const read = (file) => readFileSync(new URL(`./stored/${file}`, import.meta.url));
    const [logits] = decodeModel(read(`1-${name}.safetensors`)).forward(pixels, INFERENCE);
    await expectClose(
      [...logits.dataSync()].slice(0, 16),
      JSON.parse(read('logits.json'))[`1-${name}`],
      1e-4,
    );
  },
);

test('an architecture with weights that no file can hold is refused', async () => {
  class Hiding extends Conv2d {
    #hidden = new Conv2d(1, 1);
    forward = (x) => this.#hidden.forward(super.forward(x));
  }
  const hiding = defineModel({ name: 'hiding', build: () => new Hiding(3, 1) });
  const stored = encodeModelFile({
    settings: { ...model.settings, architecture: 'hiding', options: {} },
    weights: await readWeights(new Conv2d(3, 1).variables()),
  });
  expect(() => decodeModel(stored, { definitions: [hiding] })).toThrow('not in its fields');
});
