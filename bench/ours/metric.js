import * as M from '@seg/metrics';
import { given, serve } from './serve.js';
import { testMask } from './test-files.js';

const [found, truth] = await Promise.all([0, 1].map(testMask));
const probabilities = new Float32Array(truth.labels.length).map(Math.random);
const WORK = {
  confusion: () => new M.ConfusionMatrix(2).add(found.labels, truth.labels),
  tolerance: () => new M.WithinTolerance(2, 2).add(found, truth),
  boundary: () => new M.BoundaryIoU(2).add(found, truth),
  'cl-dice': () => new M.ClDice(2).add(found, truth),
  curve: () => new M.PrecisionRecallCurve().add(probabilities, truth.labels),
};
await serve(WORK[given.metric]);
