import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

test('a page of one network on WebGPU has no Node code, and our share of it is under 100 kB', async () => {
  // All but TensorFlow.js counts as ours, the libraries that we import included.
  const imported = new Set();
  const { output } = await build({
    root: 'examples/train-and-deploy',
    logLevel: 'error',
    plugins: [{ name: 'imports', enforce: 'pre', resolveId: (id) => void imported.add(id) }],
    build: { write: false, rollupOptions: { external: /^@tensorflow\// } },
  });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
  expect(modules.some((id) => id.includes('backend-webgpu'))).toBe(true);
  expect([...imported].filter((id) => /^node:|^sharp$|backend-node|\/node$/.test(id))).toEqual([]);
  expect(modules.filter((id) => id.includes('browser-external'))).toEqual([]);
  expect(chunks.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0)).toBeLessThan(
    100_000,
  );
});
