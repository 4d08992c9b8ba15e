import { readFile, stat } from 'node:fs/promises';

/** Whether `path` is a readable file with exactly `contents`. */
export async function hasContents(path: string, contents: Uint8Array | string): Promise<boolean> {
  const expected = typeof contents === 'string' ? Buffer.from(contents) : contents;
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size !== expected.length) return false;
  return readFile(path).then(
    (actual) => actual.equals(expected),
    () => false,
  );
}
