import { ConfusionMatrix, scores } from '@seg/metrics';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('two classes report the foreground', () => {
  const matrix = new ConfusionMatrix(2).add([1, 1, 1, 0, 0, 0, 1], [1, 1, 0, 0, 0, 0, 255]);
  expect(scores(matrix)).toMatchObject({
    precision: 2 / 3,
    recall: 1,
    f1: 0.8,
    iou: 2 / 3,
    pixelAccuracy: 5 / 6,
    meanAccuracy: 7 / 8,
  });
});

test('an absent class is left out of means, and one only predicted scores 0', () => {
  const { meanIoU, classes } = scores(new ConfusionMatrix(4).add([0, 1, 2], [0, 1, 1]));
  expect(classes.map(({ iou }) => iou)).toEqual([1, 0.5, 0, null]);
  expect(meanIoU).toBe(0.5);
});

test('scores of merged parts equal a brute-force count over the whole', () => {
  const pixels = fc.array(fc.tuple(fc.nat(3), fc.constantFrom(0, 1, 2, 3, 255)), {
    minLength: 1,
    maxLength: 60,
  });
  fc.assert(
    fc.property(pixels, fc.nat(60), (all, cut) => {
      const count = (part) =>
        new ConfusionMatrix(4).add(
          part.map(([p]) => p),
          part.map(([, t]) => t),
        );
      const found = scores(
        count(all.slice(0, cut)).merge(JSON.parse(JSON.stringify(count(all.slice(cut))))),
      );
      const valid = all.filter(([, t]) => t !== 255);
      fc.pre(valid.length > 0);
      const where = (holds) => valid.filter(([p, t]) => holds(p, t)).length;
      const present = [0, 1, 2, 3].filter((c) => where((p, t) => p === c || t === c));
      const hits = (c) => where((p, t) => p === c && t === c);
      const iou = (c) => hits(c) / where((p, t) => p === c || t === c);
      const total = (term) => present.reduce((sum, c) => sum + term(c), 0);
      expect(found.pixelAccuracy).toBeCloseTo(where((p, t) => p === t) / valid.length, 12);
      expect(found.meanIoU).toBeCloseTo(total(iou) / present.length, 12);
      expect(found.meanAccuracy).toBeCloseTo(
        total((c) => hits(c) / (where((_, t) => t === c) || 1)) / present.length,
        12,
      );
      expect(found.precision).toBeCloseTo(
        total((c) => hits(c) / (where((p) => p === c) || 1)) / present.length,
        12,
      );
      expect(found.frequencyWeightedIoU).toBeCloseTo(
        total((c) => iou(c) * where((_, t) => t === c)) / valid.length,
        12,
      );
    }),
  );
});

test('a label that is no class is refused, and nothing of that image is counted', () => {
  const matrix = new ConfusionMatrix(2);
  expect(() => matrix.add([0, 0], [0, 2])).toThrow('The truth holds 2');
  expect(() => matrix.add([0], [0, 1])).toThrow('1 pixels and the truth 2');
  expect(scores(matrix).pixelAccuracy).toBeNull();
});
