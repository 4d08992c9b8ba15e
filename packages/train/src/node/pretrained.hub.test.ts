import { pretrain } from '@seg/train/node';
import { test } from 'vitest';
import { fixtures } from '../../../../scripts/testing/oracle.js';
import { expectFeatures, modelOn } from '../../../../scripts/testing/timm.js';

const cases = fixtures('pretrained').filter(({ name }) =>
  process.env.SEG_HUB.split(',').includes(name),
);

test.for(cases.map((given) => [given.name, given.image.shape[3], given]))(
  "%s from the hub gives timm's features on %i channels",
  async ([, , given]) => {
    const model = modelOn(given);
    await pretrain(model);
    expectFeatures(model, given);
  },
);
