import { classList } from '@seg/data';
import { createModel, summarize } from '@seg/models';
import { expect, test } from 'vitest';

test('the layers of U-Net-R add up to its totals', () => {
  const { parameters, flops, layers } = summarize(
    createModel('unet-r', { classes: classList(2) }),
    [64, 32],
  );
  const top = layers.filter(({ depth }) => depth === 1);
  const total = (key) => top.reduce((sum, layer) => sum + layer[key], 0);
  expect([total('parameters'), total('flops')]).toEqual([parameters, flops]);
  expect(top[0]).toMatchObject({
    name: 'encoder.0',
    output: [64, 32, 32],
    flops: 2 * 64 * 32 * 32 * (9 * 3 + 9 * 32 + 3),
  });
});
