import {
  crackLabels,
  findRegions,
  measure,
  parseSeverity,
  Runs,
  runsOf,
  SEVERITIES,
  severityOf,
  simplify,
} from '@seg/measure';
import { expect, test } from 'vitest';

const mask = { width: 3, height: 2, labels: Uint8Array.of(0, 1, 1, 0, 0, 0) };
const levels = [{ name: 'a', upTo: 9 }, { name: 'b', upTo: 3 }, { name: 'c' }];

test.each([
  [/Did you mean mmPerPixel/, () => measure(mask, { mm_per_pixel: 2 })],
  [/mmPerPixel.*got "2"/, () => measure(mask, { mmPerPixel: '2' })],
  [/mmPerPixel.*got 0/, () => measure(mask, { mmPerPixel: 0 })],
  [/roadDirection.*got NaN/, () => measure(mask, { roadDirection: NaN })],
  [/cracks.*got \["crack"\]/, () => measure(mask, { cracks: ['crack'] })],
  [/regions.*got true/, () => measure(mask, { regions: true })],
  [/Invalid scale/, () => measure(mask, { scale: { unit: 'm', right: [1], down: [0, 1] } })],
  [/rising limits/, () => measure(mask, { mmPerPixel: 1, severity: { title: '', levels } })],
  [/Uint8Array.*Float32Array/, () => measure({ ...mask, labels: new Float32Array(6) })],
  [/Uint8Array.*Int32Array/, () => runsOf({ ...mask, labels: new Int32Array(6) })],
  [/expected 6 values.*got 5/, () => measure({ ...mask, labels: new Uint8Array(5) })],
  [/mask.width.*got 1.5/, () => measure({ ...mask, width: 1.5, height: 4 })],
  [/width.*got 0/, () => new Runs(0)],
  [/expected 6 values.*got 4/, () => new Runs(3).add(new Uint8Array(4))],
  [/Uint8Array.*Uint16Array/, () => new Runs(3).add(new Uint16Array(3))],
  [/runsOf\(mask\)/, () => findRegions(mask)],
  [/Did you mean diagonals/, () => findRegions(runsOf(mask), { diagonal: true })],
  [/Invalid points/, () => simplify([0, 0, 1, 1], 1)],
  [/Invalid tolerance/, () => simplify([[0, 0]])],
  [/Invalid names/, () => crackLabels([{ name: 'crack' }])],
  [/Invalid text/, () => parseSeverity(3)],
  [/got NaN/, () => severityOf(NaN, SEVERITIES.ltpp)],
])('an invalid argument throws %s', (message, call) => {
  expect(call).toThrow(message);
});
