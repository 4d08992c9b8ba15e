import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { validateImage, validateLabels, validateMask } from './validate-arrays.js';

const image = { width: 2, height: 1, channels: 3, data: new Uint8Array(6) };
const mask = { width: 2, height: 3, labels: new Uint8Array(6) };

test('byte arrays of any realm are valid', () => {
  for (const data of [
    Buffer.alloc(6),
    new Uint8ClampedArray(6),
    runInNewContext('new Uint8Array(6)'),
  ]) {
    expect(() => validateImage('predict', { ...image, data })).not.toThrow();
    expect(() => validateMask('score', { ...mask, labels: data })).not.toThrow();
  }
});

test.for([
  ['got "road.jpg"', 'road.jpg'],
  ['got an instance of Float32Array', { ...image, data: new Float32Array(6) }],
  ['got an instance of Uint16Array', { ...image, data: new Uint16Array(6) }],
  ['Invalid image.channels', { ...image, channels: undefined }],
  ['Invalid image.width', { ...image, width: 0 }],
  ['expected 8 values (width × height × channels = 2 × 1 × 4), got 6', { ...image, channels: 4 }],
])('an invalid image throws %s', ([message, value]) => {
  expect(() => validateImage('predict', value)).toThrow(message);
});

test('a mask needs one byte per pixel', () => {
  expect(() => validateMask('score', { ...mask, height: 2 }, 'truth')).toThrow('truth.labels');
  expect(() => validateMask('score', { ...mask, labels: new Int32Array(6) })).toThrow('Int32Array');
});

test('labels are class indices or the ignore label', () => {
  expect(() => validateLabels('fit', [0, 2, 255], 3)).not.toThrow();
  for (const label of [3, -100, 0.5, NaN, '1']) {
    expect(() => validateLabels('fit', [0, label], 3)).toThrow(
      expect.objectContaining({
        code: 'SEG_INVALID_LABEL',
        message: expect.stringContaining('at index 1'),
      }),
    );
  }
});
