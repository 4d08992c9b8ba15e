import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.for([
  ['layers/src/a.ts', '@seg/backend', 0],
  ['layers/src/a.ts', '@seg/models', 1],
  ['metrics/src/a.ts', '@seg/data', 1],
  ['train/src/node/a.ts', '@seg/backend-node', 1],
  ['train/src/a.ts', '@seg/backend/wasm', 1],
  ['predict/src/a.ts', '@seg/data/node', 1],
  ['predict/src/node/a.ts', '@seg/data/node', 0],
  ['cli/src/a.ts', '@seg/backend-node', 0],
])('in %s, importing %s is %i lint errors', async ([file, name, errors]) => {
  const [{ errorCount }] = await eslint.lintText(`import '${name}';`, {
    filePath: `packages/${file}`,
  });
  expect(errorCount).toBe(errors);
});
