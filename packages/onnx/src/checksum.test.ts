import { conv2d } from '@seg/backend';
import { encodeOnnx, exportOnnx, modelToOnnx, readSettings, toOnnx } from '@seg/onnx';
import { onnx, openSession, quantize } from '@seg/onnx/node';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, values } from '../../../scripts/testing/oracle.js';
import { serializeOnnx } from './protobuf.js';

const settings = {
  classes: [{ name: 'road' }, { name: 'crack' }],
  normalization: { mean: [0, 0, 0] },
  tileSize: [8, 8],
};
const model = { settings, forward: (pixels) => [conv2d(pixels, seeded(1, [3, 3, 3, 96]))] };
const samples = [values(0, { shape: [1, 8, 8, 3] })];
const INVALID_MODEL = expect.objectContaining({ code: 'SEG_INVALID_MODEL' });

async function runFile(bytes) {
  const session = await openSession(bytes);
  return session.run(samples).finally(session.close);
}

test('float32 and int8 exports with 4 kB zeroed at any offset are rejected', async () => {
  const graph = await modelToOnnx(model);
  for (const bytes of [encodeOnnx(graph), (await quantize(graph, { samples })).bytes]) {
    expect(readSettings(bytes)).toEqual(settings);
    for (let offset = 0; offset < bytes.length; offset += 97) {
      const corrupt = Uint8Array.from(bytes).fill(0, offset, offset + 4096);
      expect(() => readSettings(corrupt)).toThrow(INVALID_MODEL);
      await expect(openSession(corrupt)).rejects.toThrow(INVALID_MODEL);
    }
  }
});

test('damage to the checksum or the metadata does not turn verification off', async () => {
  const bytes = await exportOnnx(model);
  const offsets = [...Array(120).keys()].flatMap((index) => [index, bytes.length - 1 - index]);
  for (const offset of offsets) {
    const corrupt = Uint8Array.from(bytes);
    corrupt[offset] ^= 1;
    expect(() => readSettings(corrupt)).toThrow(INVALID_MODEL);
  }
  // Any byte after the doc string, together with the end of the file.
  const byteIndex = fc.integer({ min: 120, max: bytes.length - 1 });
  const property = fc.property(byteIndex, fc.integer({ min: 1, max: 40 }), (index, tailLength) => {
    const corrupt = Uint8Array.from(bytes);
    corrupt[index] ^= 0x80;
    expect(() => readSettings(corrupt.subarray(0, -tailLength))).toThrow(INVALID_MODEL);
    expect(() => readSettings(corrupt.fill(0, -tailLength))).toThrow(INVALID_MODEL);
  });
  await fc.assert(property, { seed: 17, numRuns: 300 });
});

test('an export from before checksums opens, and gives the same logits', async () => {
  const graph = await modelToOnnx(model);
  const bytes = serializeOnnx(graph);
  expect(readSettings(Uint8Array.from(bytes).buffer)).toEqual(settings);
  expect(await runFile(bytes)).toEqual(await runFile(encodeOnnx(graph)));
});

test('invalid arguments are named', async () => {
  const graph = await modelToOnnx(model);
  for (const [call, message] of [
    [() => exportOnnx(model, { inputSize: 8 }), /exportOnnx has no option.*Did you mean size\?/],
    [() => exportOnnx(model, { size: [8, 8, 3] }), /size .* got \[8, 8, 3\]/],
    [() => exportOnnx('best.safetensors'), /expected a model/],
    [() => toOnnx(model), /inferenceGraph/],
    [() => encodeOnnx(Promise.resolve(graph)), /awaited result/],
    [() => readSettings('model.onnx'), /expected a Uint8Array/],
    [() => quantize(graph, { samples: [new Float32Array(5)] }), /Float32Array of 192 values/],
    [() => quantize(graph, { samples, symetric: true }), /Did you mean symmetric\?/],
    [() => onnx({ quickstart: true }), /Did you mean quickStart\?/],
  ])
    await expect(async () => call()).rejects.toThrow(message);
});
