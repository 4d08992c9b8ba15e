import { expect, test, vi } from 'vitest';
import { createExecutable } from './executable.js';

test('a failed upload frees the earlier constants and the program', () => {
  let uploadCount = 0;
  const client = {
    upload() {
      if (uploadCount === 3) throw new Error('Out of memory.');
      return uploadCount++;
    },
    destroyBuffer: vi.fn(),
  };
  const parameters = [{ kind: 'constant' }, { kind: 'constant' }];
  const loaded = { release: vi.fn() };
  expect(() => createExecutable(client, {}, { parameters, deviceCount: 2 }, loaded)).toThrow(
    'Out of memory.',
  );
  expect(client.destroyBuffer.mock.calls.flat()).toEqual([0, 1, 2]);
  expect(loaded.release).toHaveBeenCalledOnce();
});
