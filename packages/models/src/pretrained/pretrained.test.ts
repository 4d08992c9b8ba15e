import { classList } from '@seg/data';
import { createModel, decodeModel, encodeModel, loadPretrained } from '@seg/models';
import { expect, test } from 'vitest';
import { fixtures } from '../../../../scripts/testing/oracle.js';
import { expectFeatures, modelOn, timmFile } from '../../../../scripts/testing/timm.js';

const cases = fixtures('encoder');
const [resnet18, resnet34] = cases;

test.for(cases.map((given) => [given.name, given]))(
  "%s gives timm's features from timm's file",
  async ([, given]) => {
    const model = modelOn(given);
    await loadPretrained(model, timmFile(given));
    expectFeatures(model, given);
    model.dispose();
  },
);

test("another encoder's weights are refused, even where they hold all that is needed", async () => {
  await expect(loadPretrained(modelOn(resnet18), timmFile(resnet34))).rejects.toThrow(
    /layer1.2.*should be absent/,
  );
  await expect(loadPretrained(modelOn(resnet34), timmFile(resnet18))).rejects.toThrow(
    /layer1.2.*is absent/,
  );
});

test('only a new d2net awaits ImageNet weights by default', async () => {
  const create = (id, options) => createModel(id, { classes: classList(2), ...options });
  const small = { options: { encoder: 'mobilevit-xxs' } };
  const model = create('d2net', small);
  expect(model.settings.normalization).toEqual({ mean: [0, 0, 0], deviation: [255, 255, 255] });
  const others = [
    decodeModel(await encodeModel(model)),
    create('d2net', { ...small, pretrained: false }),
    create('d2net', { options: { encoder: 'stdc1' } }),
    create('pa-snet', small),
  ];
  expect([model, ...others].map((each) => each.awaitsPretrained)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  await expect(loadPretrained(others[2])).rejects.toThrow('no ImageNet weights');
});
