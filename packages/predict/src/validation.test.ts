import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { classList, splitOf, syntheticPavement } from '@seg/data';
import { encodePng } from '@seg/data/node';
import { Conv2d } from '@seg/layers';
import { createModel, defineModel } from '@seg/models';
import { createInspector, createSegmenter, evaluate, loadSegmenter } from '@seg/predict';
import * as node from '@seg/predict/node';
import { beforeAll, expect, test } from 'vitest';

const sample = syntheticPavement(0, { width: 12, height: 8 });
const { image, mask } = sample;
const split = splitOf([sample]);
const floatImage = { ...image, data: Float32Array.from(image.data, (value) => value / 255) };
const definition = defineModel({ name: 'pointwise', build: () => new Conv2d(3, 1, { size: 1 }) });
let model, segmenter;

beforeAll(() => {
  model = createModel(definition, { classes: classList(2) });
  segmenter = createSegmenter(model);
});

const readFirstRows = (read) => segmenter.predictRows({ ...image, read }).next();
const evaluateSample = (loaded) => evaluate(segmenter, { ...split, load: async () => loaded });

test('predict reads a file from its path or its file URL', async () => {
  await using directory = await mkdtempDisposable(join(tmpdir(), 'seg-predict-'));
  const path = join(directory.path, 'road.png');
  await writeFile(path, await encodePng(image));
  const expected = await segmenter.predict(image, { probabilities: true });
  for (const location of [path, pathToFileURL(path)])
    expect(await segmenter.predict(location, { probabilities: true })).toEqual(expected);
  await expect(segmenter.predict(`${path}.absent`)).rejects.toThrow('road.png.absent');
});

test.for([
  [() => segmenter.predict(floatImage), /image.data for predict: .* Float32Array/],
  [() => segmenter.predict({ ...image, data: Uint16Array.from(image.data) }), /Uint16Array/],
  [() => segmenter.predict(Promise.resolve(image)), /got an instance of Promise/],
  [() => segmenter.predict(sample), /expected \{width, height, data\}, got \{image, mask\}/],
  [() => segmenter.predict(image, { probability: true }), /Did you mean probabilities\?/],
  [() => segmenter.segment(image), /only browsers/],
  [() => segmenter.predictRows(image).next(), /such as rowsOf\(image\)/],
  [() => readFirstRows(async () => floatImage), /read\(0, 8\).data .* Float32Array/],
  [() => readFirstRows(async () => ({ data: new Uint8Array(9) })), /expected 288 values/],
  [() => readFirstRows(async () => ({ ...image, missing: [1] })), /96 flags/],
  [() => createSegmenter('best.safetensors'), /Invalid model for createSegmenter/],
  [() => createSegmenter(model, { tileSize: 64 }), /Did you mean tile\?/],
  [() => createSegmenter(model, { flip: 'false' }), /expected true or false/],
  [() => createSegmenter(model, { resize: 0.5 }), /Invalid resize/],
  [() => createSegmenter(model, { resize: 8, resizeFactor: 1 }), /got both/],
  [() => createInspector(model, { feature: ['a'] }), /Did you mean features\?/],
  [() => createInspector(model, {}), /got neither/],
  [() => evaluate(model, split), /createSegmenter\(model\)/],
  [() => evaluate(segmenter, { splits: { val: split } }), /dataset.splits.val/],
  [() => evaluate(segmenter, split, { tolerence: 1 }), /Did you mean tolerance\?/],
  [() => evaluateSample({ image: floatImage, mask }), /"sample 0": .* Float32Array/],
  [() => evaluateSample({ image, mask: { ...mask, labels: mask.labels.with(0, 2) } }), /got 2/],
  [() => loadSegmenter('runs/best.safetensors'), /from '@seg\/predict\/node'/],
  [() => loadSegmenter(new Uint8Array(), { overlp: 8 }), /Did you mean overlap\?/],
  [() => node.loadSegmenter('best.safetensors', { overlp: 8 }), /Did you mean overlap\?/],
  [() => node.readModel('best.safetensors', { definition }), /Did you mean definitions\?/],
  [() => node.writeModel(model, 'best.safetensors'), /Invalid path for writeModel/],
  [() => node.scoreFolders('a', 'b', { ignoreIndex: 9 }), /Did you mean ignore\?/],
])('invalid argument %# is named', async ([call, message]) => {
  await expect(async () => call()).rejects.toThrow(message);
});
