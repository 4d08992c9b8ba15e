import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classList, splitOf } from '@seg/data';
import { INFERENCE } from '@seg/layers';
import { bce } from '@seg/losses';
import { createModel } from '@seg/models';
import { readModel } from '@seg/predict/node';
import { adamW, constant } from '@seg/train';
import { readLog, train } from '@seg/train/node';
import { expect, test } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { expectClose, seeded, values } from '../../../../scripts/testing/oracle.js';

// The folder is 30 steps of the run below, in format 1. It is never written again.
const stored = new URL('./stored/1-run/', import.meta.url);
const then = JSON.parse(readFileSync(new URL('../1-run.json', stored)));

const extent = { width: 64, height: 64 };
const pixels = Uint8Array.from(values(0, { shape: [64, 64], centre: 128, spread: 100 }));
const split = splitOf([
  {
    image: { ...extent, channels: 1, data: pixels },
    mask: { ...extent, labels: pixels.map((grey) => grey < 100) },
  },
]);
const data = { classes: classList(2), splits: { train: split, val: split } };
const run = (out, steps) =>
  train(
    createModel('light-unet', { classes: data.classes, channels: 1, options: { width: 2 } }),
    data,
    {
      ...{ out, steps, resume: true, size: 64, batch: 1, augment: [], loss: bce() },
      optimizer: adamW({ rate: 0.01 }),
      schedule: constant({ warmup: 0 }),
    },
  );

async function logitsOf(file) {
  const input = seeded(1, [1, 4, 4, 1], { centre: 128, spread: 100 });
  return [...(await (await readModel(file)).forward(input, INFERENCE)[0].data())];
}

test.for(['best', 'last'])('a stored %s.safetensors predicts as it did', async (name) => {
  await expectClose(await logitsOf(new URL(`${name}.safetensors`, stored)), then.logits, 1e-4);
});

test('a stored checkpoint goes on as the unbroken run did', async () => {
  const out = await folderOf();
  cpSync(stored, out, { recursive: true });
  expect((await run(out, 33)).resumedFromStep).toBe(30);
  const steps = (await readLog(join(out, 'log.jsonl'))).filter(({ type }) => type === 'step');
  await expectClose(
    steps.slice(30).map(({ loss }) => loss),
    then.losses,
    1e-3,
  );
});
