import { randomFrom } from '@seg/data';
import * as A from '@seg/data/augment';
import { readImage } from '@seg/data/node';
import { given, serve } from './serve.js';
import { photoPath, testMask } from './test-files.js';

const turns = [A.flip(), A.quarterTurns(), A.brightness(0.2), A.contrast(0.2)];
const affine = [...turns, A.rotation(30), A.scale(0.5)];
const PIPELINES = {
  turns,
  affine,
  all: [
    ...affine,
    A.elastic(10),
    A.gridShuffle(),
    A.shadow(),
    A.hue(20),
    A.blur(1.5),
    A.gamma(0.3),
    A.noise(0.05),
  ],
};

if (given.steps === 'decode') await serve(() => readImage(photoPath(0)));
else {
  const sample = { image: await readImage(photoPath(0)), mask: await testMask(0) };
  const pipeline = A.compose(...PIPELINES[given.steps], A.crop([given.side, given.side]));
  const random = randomFrom(0);
  // Twenty at a time, since the work differs from draw to draw.
  await serve(() => Array.from({ length: 20 }, () => pipeline(sample, random)));
}
