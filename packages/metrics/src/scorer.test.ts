import { readFileSync } from 'node:fs';
import { Scorer, skeleton } from '@seg/metrics';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const images = fc.array(
  fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
    .chain(([width, height]) => {
      const each = (value) =>
        fc.array(value, { minLength: width * height, maxLength: width * height });
      return fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        truth: each(fc.constantFrom(0, 0, 1, 1, 1, 255)),
        probabilities: each(fc.nat(40).map((step) => step / 40)),
      });
    }),
  { minLength: 1, maxLength: 3 },
);

/** Each image is counted by a scorer of its own, and merged as if from another process. */
function scoreAll(all, options) {
  const create = () => new Scorer(['road', 'crack'], options);
  const scorer = create();
  for (const { truth, probabilities, ...extent } of all) {
    const labels = probabilities.map((value) => Number(value > 0.5));
    const part = create().add({ ...extent, labels, probabilities }, { ...extent, labels: truth });
    scorer.merge(JSON.parse(JSON.stringify(part)));
  }
  return scorer.scores();
}

/** The foreground's pixels, predicted and true, as [x, y]. */
function points({ width, truth, probabilities }, threshold = 0.5) {
  const where = (holds) =>
    [...truth.keys()].filter(holds).map((at) => [at % width, Math.floor(at / width)]);
  return [
    where((at) => truth[at] !== 255 && probabilities[at] > threshold),
    where((at) => truth[at] === 1),
  ];
}

const near = (own, others, reach = 0) =>
  own.filter(([x, y]) => others.some(([u, v]) => Math.hypot(x - u, y - v) <= reach));
const sumOver = (all, counts) =>
  all.map(counts).reduce((sums, row) => sums.map((sum, at) => sum + row[at]));
const harmonic = (a, b) => (a && b ? (2 * a * b) / (a + b) : 0);
const holds = (check, ...extra) => fc.assert(fc.property(images, ...extra, check));

test('precision, recall and F1 within a tolerance equal a brute-force count', () => {
  holds(
    (all, tolerance) => {
      const [right, found, reached, actual] = sumOver(all, (image) => {
        const [p, t] = points(image);
        return [near(p, t, tolerance), p, near(t, p, tolerance), t].map(({ length }) => length);
      });
      fc.pre(found > 0 && actual > 0);
      const { precision, recall, f1 } = scoreAll(all, { tolerance });
      expect([precision, recall]).toEqual([right / found, reached / actual]);
      expect(f1).toBeCloseTo(harmonic(precision, recall), 12);
    },
    fc.constantFrom(0, 1, 1.5, 2, 3, 20),
  );
});

test('ODS and OIS equal a search over the thresholds', () => {
  const thresholds = Array.from({ length: 99 }, (_, at) => (at + 1) / 100);
  const counts = (image, threshold) => {
    const [p, t] = points(image, threshold);
    return [2 * near(p, t).length, p.length + t.length];
  };
  const f1 = ([twiceHits, marked]) => (marked ? twiceHits / marked : 1);
  holds((all) => {
    fc.pre(all.some(({ truth }) => truth.includes(1)));
    const { ods, ois, curve } = scoreAll(all, { allMetrics: true });
    const pooled = thresholds.map((threshold) =>
      f1(sumOver(all, (image) => counts(image, threshold))),
    );
    curve.forEach((point, at) => expect(point.f1).toBeCloseTo(pooled[at], 12));
    expect(ods).toBeCloseTo(Math.max(...pooled), 12);
    const best = (image) =>
      thresholds
        .map((threshold) => counts(image, threshold))
        .reduce((a, b) => (f1(b) >= f1(a) ? b : a));
    expect(ois).toBeCloseTo(f1(sumOver(all, best)), 12);
  });
});

test('boundary IoU equals a brute-force count', () => {
  holds((all) => {
    const [both, either] = sumOver(all, (image) => {
      const { width, height, truth } = image;
      const [a, b] = points(image).map((shape) => {
        const isOutside = (x, y) =>
          x < 0 ||
          y < 0 ||
          x >= width ||
          y >= height ||
          (truth[y * width + x] !== 255 && !near([[x, y]], shape).length);
        return shape.filter(([x, y]) =>
          [-1, 0, 1].some((u) => [-1, 0, 1].some((v) => isOutside(x + u, y + v))),
        );
      });
      return [near(a, b).length, a.length + b.length - near(a, b).length];
    });
    expect(scoreAll(all, { allMetrics: true }).boundaryIoU).toBe(either ? both / either : null);
  });
});

test('clDice equals a count over the skeletons', () => {
  holds((all) => {
    const [right, found, reached, actual] = sumOver(all, (image) => {
      const { width, truth } = image;
      const thin = (shape) => {
        const marked = new Uint8Array(truth.length);
        for (const [x, y] of shape) marked[y * width + x] = 1;
        const kept = skeleton(marked, width);
        return shape.filter(([x, y]) => kept[y * width + x]);
      };
      const [p, t] = points(image);
      return [near(thin(p), t), thin(p), near(thin(t), p), thin(t)].map(({ length }) => length);
    });
    fc.pre(found > 0 && actual > 0);
    expect(scoreAll(all, { allMetrics: true }).clDice).toBeCloseTo(
      harmonic(right / found, reached / actual),
      12,
    );
  });
});

test("skeletons equal scikit-image's", () => {
  const cases = JSON.parse(
    readFileSync(new URL('../../../bench/pytorch/fixtures/metric.json', import.meta.url)),
  );
  const binary = (rows) => Uint8Array.from(rows.join(''), (pixel) => pixel === '#');
  expect(cases.map(({ mask }) => skeleton(binary(mask), mask[0].length))).toEqual(
    cases.map((given) => binary(given.skeleton)),
  );
});

test('counts of another kind do not merge', () => {
  const scorer = (tolerance) => new Scorer(['road', 'crack'], { tolerance });
  expect(() => scorer(1).merge(scorer(2))).toThrow(/within 2 px.*within 1 px/);
});
