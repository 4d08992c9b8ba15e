import {
  findRegions,
  measure,
  parseSeverity,
  Runs,
  runsOf,
  SEVERITIES,
  severityOf,
  traceRings,
} from '@seg/measure';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

/** The pixels whose centres, counted from the middle with y up, satisfy any of these. */
function draw(side, ...shapes) {
  const labels = new Uint8Array(side * side);
  for (let at = 0; at < labels.length; at++) {
    const [x, y] = [
      (at % side) + 0.5 - side / 2 - 0.23,
      side / 2 - Math.floor(at / side) - 0.5 + 0.11,
    ];
    labels[at] = Math.max(...shapes.map((shape) => Number(shape(x, y))));
  }
  return { width: side, height: side, labels };
}

function line(degrees, length, width, { round = false, from = -length / 2, aside = 0 } = {}) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return (x, y) => {
    const [along, across] = [x * cos + y * sin - from, y * cos - x * sin - aside];
    const past = Math.max(-along, along - length, 0);
    return round
      ? Math.hypot(past, across) < width / 2
      : past === 0 && Math.abs(across) < width / 2;
  };
}
const arc = (radius, width, degrees) => (x, y) =>
  Math.abs(Math.hypot(x, y) - radius) < width / 2 &&
  Math.abs(Math.atan2(y, x)) <= (degrees * Math.PI) / 360;

function expectCrack(mask, length, width, options) {
  const { cracks } = measure(mask, options);
  expect(cracks).toHaveLength(1);
  expect(Math.abs(cracks[0].length / length - 1)).toBeLessThan(0.02);
  expect(Math.abs(cracks[0].meanWidth - width)).toBeLessThan(0.3);
  return cracks[0];
}

test.for([2, 3, 5, 8, 14].flatMap((width) => [false, true].map((round) => [width, round])))(
  'lines %i px wide at every slant, round ends %s',
  ([width, round]) => {
    for (let degrees = 0; degrees < 180; degrees += 5) {
      const mask = draw(240, line(degrees, 200, width, { round }));
      // At 45° the pixels can only be 0.71 px apart, so the drawn width is not quite the asked one.
      const drawn =
        degrees % 90 === 45
          ? draw(240, line(degrees, 200, width)).labels.filter(Boolean).length / 200
          : width;
      const { angle } = expectCrack(mask, 200, drawn);
      expect(Math.abs(Math.sin(((angle - degrees) * Math.PI) / 180))).toBeLessThan(0.01);
    }
  },
);

test.for([
  [40, 3, 200],
  [100, 5, 90],
  [100, 9, 300],
  [25, 4, 360],
  [100, 6, 360],
])('an arc of radius %i, %i px wide, over %i°', ([radius, width, degrees]) => {
  expectCrack(draw(230, arc(radius, width, degrees)), (radius * degrees * Math.PI) / 180, width);
});

test('a diagonal of single pixels is longer than its count, and unresolved', () => {
  const mask = {
    width: 200,
    height: 200,
    labels: new Uint8Array(40_000).map((_, at) => at % 201 === 0),
  };
  expect(expectCrack(mask, 200 * Math.SQRT2, Math.SQRT1_2)).toMatchObject({
    unresolved: true,
    angle: 135,
    area: 200,
  });
});

test('branches add up, and a crossing is no wider than its cracks', () => {
  const fork = draw(240, ...[0, 130, 220].map((degrees) => line(degrees, 100, 5, { from: 0 })));
  expect(expectCrack(fork, 300, 5).centreline).toHaveLength(3);
  const cross = expectCrack(draw(240, line(10, 200, 6), line(100, 200, 6)), 400, 6);
  expect([cross.kind, cross.maxWidth < 7.2]).toEqual(['network', true]);
  expectCrack(draw(240, arc(50, 4, 360), line(0, 60, 4, { from: 50 })), 100 * Math.PI + 60, 4);
});

test('a grid of cells is a network, and other cracks go by the road', () => {
  const grid = draw(
    240,
    ...[0, 90].flatMap((degrees) => [-60, 0, 60].map((aside) => line(degrees, 200, 3, { aside }))),
  );
  expect(expectCrack(grid, 1200, 3, { roadDirection: 0 }).kind).toBe('network');
  const kinds = [undefined, 0, 90, 170, -80].map(
    (roadDirection) => measure(draw(90, line(20, 70, 3)), { roadDirection }).cracks[0].kind,
  );
  expect(kinds).toEqual([undefined, 'longitudinal', 'transverse', 'longitudinal', 'transverse']);
});

test.for([0, 20, 33, 90, 110])('a crack at %i° runs to the border', (degrees) => {
  const turn = (degrees * Math.PI) / 180;
  expectCrack(
    draw(200, line(degrees, 900, 7)),
    200 / Math.max(Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))),
    7,
  );
});

test('bumps and pinholes add no length, and a wide stretch shows in the largest widths', () => {
  const mask = draw(
    240,
    line(0, 200, 7),
    ...[-60, 0, 55].map((aside) => line(90, 6, 2, { from: 0, aside })),
  );
  for (const x of [50, 90, 140]) mask.labels[120 * 240 + x] = 0;
  expect(expectCrack(mask, 200, 7).centreline).toHaveLength(1);
  expect(measure(draw(240, line(0, 200, 4), line(0, 40, 10))).cracks[0]).toMatchObject({
    p95Width: 10,
    maxWidth: 10,
  });
});

test('a scale gives millimetres or metres, for pixels of any shape', () => {
  const mask = draw(240, line(0, 200, 4));
  expect(measure(mask, { mmPerPixel: 2, severity: SEVERITIES.ltpp })).toMatchObject({
    unit: 'mm',
    cracks: [{ length: expect.closeTo(400, -1), meanWidth: 8, area: 3200, severity: 'moderate' }],
  });
  const scale = { unit: 'm', right: [0, 0.01], down: [0.03, 0] };
  expect(measure(mask, { scale }).cracks).toMatchObject([
    { length: expect.closeTo(2, 1), meanWidth: expect.closeTo(0.12), angle: 90 },
  ]);
  expect(() => measure(mask, { severity: SEVERITIES.ltpp })).toThrow(/needs a scale/);
  const graded = (mmPerPixel) =>
    measure(draw(90, line(0, 60, 2)), { mmPerPixel, severity: SEVERITIES.ltpp }).cracks[0].severity;
  expect([graded(1), graded(10)]).toEqual(['low', 'unresolved']);
});

test.for([
  ['ltpp', { 6: 'low', 6.1: 'moderate', 19: 'moderate', 19.1: 'high' }],
  ['ASTM-D6433', { 9.9: 'low', 10: 'medium', 74.9: 'medium', 75: 'high' }],
  ['astm-d5340', { 6: 'low', 500: 'medium' }],
  ['fine < 3, wide<=10mm, severe', { 2.9: 'fine', 3: 'wide', 10: 'wide', 11: 'severe' }],
])('severity by %s', ([text, levels]) => {
  for (const [width, level] of Object.entries(levels))
    expect(severityOf(Number(width), parseSeverity(text))).toBe(level);
});

test.for(['pci', 'a<5,b<3,c', 'a<5,b<9', 'a<2,5,b', 'a,b'])(
  'the severity %s is refused',
  (text) => {
    expect(() => parseSeverity(text)).toThrow(/one of ltpp/);
  },
);

test('regions have their area, a perimeter without the steps, and their holes', () => {
  const [ring] = measure(draw(240, (x, y) => 2 * arc(70, 60, 360)(x, y))).regions;
  expect([ring.area / (8400 * Math.PI), ring.perimeter / (280 * Math.PI)]).toEqual([
    expect.closeTo(1, 2),
    expect.closeTo(1, 1.4),
  ]);
  expect(ring.outline.map(({ length }) => length < 90)).toEqual([true, true]);
  const { regions } = measure(draw(40, line(0, 20, 10)), { cracks: [] });
  expect(regions).toMatchObject([{ label: 1, area: 200, perimeter: 60, box: [10, 15, 20, 10] }]);
});

const noise = fc
  .tuple(
    fc.integer({ min: 1, max: 14 }),
    fc.array(fc.constantFrom(0, 1, 1, 1, 2, 255), { minLength: 196, maxLength: 196 }),
  )
  .map(([width, labels]) => ({
    width,
    height: 14,
    labels: Uint8Array.from(labels.slice(0, 14 * width)),
  }));

test('regions are those of a flood fill, and their rings enclose exactly their pixels', () => {
  fc.assert(
    fc.property(noise, fc.boolean(), ({ width, labels }, diagonals) => {
      const left = new Set([...labels.keys()].filter((at) => labels[at] % 255));
      const sizes = [];
      for (const start of left) {
        const found = new Set([start]);
        for (const at of found) {
          left.delete(at);
          for (const other of left) {
            const steps = [
              (at % width) - (other % width),
              Math.floor(at / width) - Math.floor(other / width),
            ].map(Math.abs);
            if (
              labels[other] === labels[at] &&
              (diagonals ? Math.max(...steps) : steps[0] + steps[1]) === 1
            )
              found.add(other);
          }
        }
        sizes.push(found.size);
      }
      const regions = [...findRegions(runsOf({ width, height: 14, labels }), { diagonals })];
      const enclosed = (ring) =>
        ring.reduce(
          (sum, [x, y], at) => sum + (ring.at(at - 1)[0] * y - x * ring.at(at - 1)[1]) / 2,
          0,
        );
      expect(regions.map(({ pixels }) => pixels)).toEqual(sizes);
      expect(
        regions.map((region) => traceRings(region).reduce((sum, ring) => sum + enclosed(ring), 0)),
      ).toEqual(sizes);
    }),
    { seed: 1 },
  );
});

test('any mask gives finite measures that account for every pixel, whole or in strips', () => {
  fc.assert(
    fc.property(noise, (mask) => {
      const whole = measure(mask, { minPixels: 1 });
      const strips = new Runs(mask.width)
        .add(mask.labels.subarray(0, 5 * mask.width))
        .add(mask.labels.subarray(5 * mask.width));
      expect(measure(strips, { minPixels: 1 })).toEqual(whole);
      expect([...whole.cracks, ...whole.regions].reduce((sum, { area }) => sum + area, 0)).toBe(
        mask.labels.filter((label) => label % 255).length,
      );
      for (const { length, meanWidth, maxWidth, angle } of whole.cracks)
        expect([length > 0, meanWidth > 0, maxWidth < 20, angle >= 0]).toEqual([
          true,
          true,
          true,
          true,
        ]);
    }),
    { seed: 2, numRuns: 300 },
  );
});
