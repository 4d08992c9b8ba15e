import * as metrics from '@seg/metrics';
import { expect, test } from 'vitest';

const { BoundaryIoU, ClDice, ConfusionMatrix, PrecisionRecallCurve, Scorer, WithinTolerance } =
  metrics;

const LABELS = [0, 1, 1, 0, 1, 0];
const mask = { width: 2, height: 3, labels: Uint8Array.from(LABELS) };
const withLabels = (labels) => ({ ...mask, labels });

const MASK_METRICS = {
  Scorer: (options) => new Scorer(['road', 'crack'], options),
  BoundaryIoU: (options) => new BoundaryIoU(2, options),
  ClDice: (options) => new ClDice(2, options),
  WithinTolerance: (options) => new WithinTolerance(2, 1, options),
};
const ARRAY_METRICS = {
  ConfusionMatrix: (options) => new ConfusionMatrix(2, options),
  PrecisionRecallCurve: (options) => new PrecisionRecallCurve(options),
};
const METRICS = { ...MASK_METRICS, ...ARRAY_METRICS };

const INVALID_LABELS = [
  undefined,
  '011010',
  LABELS.map(String),
  LABELS.slice(1),
  LABELS.with(3, 2),
  LABELS.with(3, -1),
  LABELS.with(3, NaN),
  new DataView(new ArrayBuffer(6)),
  new BigInt64Array(6),
  mask,
];
const codedError = expect.objectContaining({ code: expect.stringMatching(/^SEG_/) });

test('the tables list every exported class', () => {
  const classNames = Object.keys(metrics).filter((name) => /^[A-Z]/.test(name));
  expect(Object.keys(METRICS).sort()).toEqual(classNames.sort());
});

test.for(Object.keys(METRICS))('%s rejects invalid options, arrays and counts', (name) => {
  const create = METRICS[name];
  expect(() => create({ ignoreIndex: 0 })).toThrow(
    `${name} has no option "ignoreIndex". Did you mean ignore?`,
  );
  expect(() => create({ ignore: '0' })).toThrow('Invalid ignore');
  const metric = create();
  const toInput = name in MASK_METRICS ? withLabels : (labels) => labels;
  for (const labels of INVALID_LABELS) {
    expect(() => metric.add(toInput(labels), toInput(LABELS))).toThrow(codedError);
    expect(() => metric.add(toInput(LABELS), toInput(labels))).toThrow(codedError);
  }
  const truncated = JSON.parse(JSON.stringify(metric), (key, value) =>
    key === 'counts' ? value.slice(1) : value,
  );
  for (const other of [truncated, JSON.stringify(metric), undefined])
    expect(() => metric.merge(other)).toThrow(codedError);
  expect(metric.toJSON()).toEqual(create().toJSON());
});

test.for(Object.keys(MASK_METRICS))('%s rejects a 2×3 mask against a 3×2 one', (name) => {
  const metric = METRICS[name]();
  expect(() => metric.add(mask, { ...mask, width: 3, height: 2 })).toThrow(
    'The prediction is 2×3 and the truth 3×2.',
  );
  expect(() => metric.add(mask.labels, mask.labels)).toThrow('{ width, height, labels }');
});

test('an image that Scorer rejects changes no count', () => {
  const create = () => new Scorer(2, { tolerance: 1, allMetrics: true });
  const scorer = create();
  expect(() => scorer.add({ ...mask, probabilities: LABELS.with(1, 255) }, mask)).toThrow('255');
  expect(() =>
    scorer.add({ ...withLabels(LABELS.with(5, 2)), probabilities: LABELS }, mask),
  ).toThrow('holds 2');
  expect(scorer.toJSON()).toEqual(create().toJSON());
});

test('ODS is not reported for only the images that had probabilities', () => {
  const scorer = new Scorer(2, { allMetrics: true }).add({ ...mask, probabilities: LABELS }, mask);
  expect(scorer.scores().ods).toBe(1);
  expect(() => scorer.add(mask, mask).scores()).toThrow('3 of 6 foreground pixels');
});

test('classes may be a count, names or objects with names', () => {
  const getNames = (classes) => new Scorer(classes).scores().classes.map(({ name }) => name);
  expect(getNames(2)).toEqual(['0', '1']);
  expect(getNames(['road', { name: 'crack', color: [0, 0, 0] }])).toEqual(['road', 'crack']);
  expect(new ConfusionMatrix(['road', 'crack']).classes).toBe(2);
});

test.for([
  ['Invalid classes', () => new Scorer('ab')],
  ['Invalid classes', () => new Scorer(['crack'])],
  ['Invalid tolerance', () => new Scorer(2, { tolerance: NaN })],
  ['Invalid tolerance', () => new WithinTolerance(2, { tolerance: 2 })],
  ['Invalid ratio', () => new BoundaryIoU(2, { ratio: 2 })],
  ['Invalid matrix', () => metrics.scores(new ClDice(2))],
  ['Invalid names', () => metrics.scores(new ConfusionMatrix(3), ['road', 'crack'])],
  ['Invalid width', () => metrics.skeleton(mask.labels, 4)],
  ['Invalid marked', () => metrics.skeleton(mask, 2)],
  ['Invalid score', () => metrics.formatScore('1')],
])('misuse throws %s', ([message, call]) => expect(call).toThrow(message));
