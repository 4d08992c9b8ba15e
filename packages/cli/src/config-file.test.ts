import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../../scripts/testing/files.js';
import { mergeConfigs, readConfig } from './config-file.js';

const read = async (contents) => readConfig(join(await folderOf({ file: contents }), 'file'));
const CLEAN = {
  size: [360, 480],
  weightDecay: 1e-5,
  classes: ['road', 'crack'],
  set: { auxiliary: true },
};

test.for([
  JSON.stringify(CLEAN, null, '\t'),
  'size: 360x480\nweight-decay: 1e-5\nclasses: road, crack\nset: auxiliary=true',
  '\ufeff# comment\r\nsize: [360, 480]\r\nweightDecay: "0.00001"\r\nclasses:\r\n- road\r\n- crack\r\nset:\r\n  auxiliary: True\r\n',
])('%j reads as the clean file', async (text) => {
  expect(await read(text)).toEqual(CLEAN);
});

test.for([
  ['step: 5', 'unknown option "step"'],
  ['rate: 0,01', 'rate cannot be "0,01"'],
  ['optimizer: lion', 'sgd, adam, adamw'],
  ['steps:', 'steps cannot be null'],
  ['- steps', 'options by name'],
  [Buffer.from('\ufeffsteps: 5', 'utf16le'), 'Save it as UTF-8'],
])('%j is refused', async ([contents, message]) => {
  await expect(read(contents)).rejects.toThrow(message);
});

test('a later budget replaces an earlier one, and model options add up', () => {
  const merged = mergeConfigs(
    { minutes: 5, set: { width: 8 } },
    { steps: 9, set: { dropout: 0.1 } },
  );
  expect(merged).toEqual({ steps: 9, set: { width: 8, dropout: 0.1 } });
});
