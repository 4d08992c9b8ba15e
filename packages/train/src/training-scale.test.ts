import { classList, splitOf, syntheticPavement } from '@seg/data';
import { Conv2d } from '@seg/layers';
import { createModel, decodeSettings, defineModel, encodeModel } from '@seg/models';
import { getInputExtent } from '@seg/predict';
import { fit } from '@seg/train';
import { expect, test } from 'vitest';

const definition = defineModel({ name: 'pointwise', build: () => new Conv2d(3, 1, { size: 1 }) });

test('training stores its scale in the model file, and fine-tuning replaces it', async () => {
  const classes = classList(2);
  const model = createModel(definition, { classes, resize: 32 });
  async function getMosaicInputAfterTraining(width) {
    const split = splitOf([syntheticPavement(0, { width, height: 48 })]);
    await fit(model, { classes, splits: { train: split, val: split } }, { steps: 1, batch: 1 });
    return getInputExtent(decodeSettings(await encodeModel(model)), { width: 800, height: 400 });
  }
  expect(await getMosaicInputAfterTraining(64)).toEqual({ width: 400, height: 200 });
  expect(await getMosaicInputAfterTraining(128)).toEqual({ width: 200, height: 100 });
});
