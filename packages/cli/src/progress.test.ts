import { afterEach, expect, test, vi } from 'vitest';
import { counting, progressBar } from './progress.js';

afterEach(() => {
  vi.restoreAllMocks();
});

/** The lines of a bar that is shown each share at its second. */
function linesOf(updates) {
  const clock = vi.spyOn(performance, 'now');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const bar = progressBar();
  return updates.map(([seconds, share]) => {
    clock.mockReturnValue(1000 * seconds);
    write.mockClear();
    bar.update(share, 'working');
    bar.stop();
    return write.mock.calls.map(([text]) => text).join('');
  });
}

test('the time left is from the pace since the first update', () => {
  const [resumed, later] = linesOf([
    [100, 0.5],
    [110, 0.625],
  ]);
  expect(resumed).not.toContain('left');
  expect(later).toContain('working  30 s left');
});

test("a comparison's later run is timed from its own start", () => {
  const lines = linesOf([
    [0, 0.125],
    [600, 1],
    [700, 0.125],
    [710, 0.25],
  ]);
  expect(lines.at(-1)).toContain('working  60 s left');
});

test('a bar that is never stopped does not keep the process alive', () => {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const startTimer = vi.spyOn(globalThis, 'setTimeout');
  const bar = progressBar();
  bar.update(0.5, 'working');
  const references = startTimer.mock.results.map(({ value }) => value.hasRef());
  bar.stop();
  expect(references).toEqual([false]);
});

test('progress that is reported after a failure does not restart the bar', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  let reportProgress;
  const fail = async (onProgress) => {
    reportProgress = onProgress;
    throw new Error('failed');
  };
  await expect(counting(fail)).rejects.toThrow('failed');
  clock.mockReturnValue(5000);
  reportProgress(1, 2);
  expect(write).not.toHaveBeenCalled();
});
