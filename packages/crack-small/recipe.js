// node packages/crack-small/recipe.js DEEPCRACK CRACK500 RUN: trains crack-small, or goes on with it.
import { join } from 'node:path';
import { useBackend } from '@seg/backend';
import { node } from '@seg/backend-node';
import { joinSplits } from '@seg/data';
import * as step from '@seg/data/augment';
import { openDataset } from '@seg/data/node';
import { createModel } from '@seg/models';
import { adamW } from '@seg/train';
import { train } from '@seg/train/node';

const [deepCrackFolder, crack500Folder, out] = process.argv.slice(2);
const SIDE = 160;

await useBackend(node());
const open = (folder) => openDataset(folder, { classes: ['background', 'crack'] });
const [deepCrack, crack500] = [await open(deepCrackFolder), await open(crack500Folder)];
const strong = [
  step.quarterTurns(),
  step.flip(),
  // Zooming out makes hairlines of cracks, and zooming in makes a crop of mostly clean pavement.
  step.scale(1.2),
  step.sometimes(0.5, step.rotation(45)),
  step.sometimes(0.15, step.shadow()),
  step.sometimes(0.5, step.hue(30)),
  step.sometimes(0.25, step.blur(1.5)),
  step.brightness(0.3),
  step.contrast(0.35),
  step.sometimes(0.5, step.gamma(0.5)),
  step.sometimes(0.2, step.noise(0.03)),
];
const mild = [
  step.quarterTurns(),
  step.flip(),
  step.scale(1),
  step.brightness(0.2),
  step.contrast(0.2),
];

// DeepCrack has fewer photos and finer labels, so it comes in several copies, and has the last word.
const STAGES = [
  { name: 'broad', copies: 4, augment: strong, steps: 20_000, rate: 0.004 },
  { name: 'fine', copies: 20, augment: mild, steps: 1500, rate: 0.001 },
];

const model = createModel('light-unet', { classes: deepCrack.classes, options: { depth: 2 } });
for (const { name, copies, augment, steps, rate } of STAGES) {
  const fine = Array(copies).fill([deepCrack.splits.train, deepCrack.splits.val]).flat();
  const splits = { train: joinSplits([...fine, crack500.splits.train]), val: crack500.splits.val };
  const { files, best } = await train(
    model,
    { ...deepCrack, splits },
    {
      ...{ out: join(out, name), resume: true, steps, validateEvery: steps },
      ...{ size: SIDE, batch: 8, mosaic: true },
      augment: [...augment, step.crop([SIDE, SIDE], { foreground: 0.4 })],
      optimizer: adamW({ rate, weightDecay: 0.03 }),
    },
  );
  console.log(`${files.best} has a validation F1 of ${best.scores.f1}.`);
}
