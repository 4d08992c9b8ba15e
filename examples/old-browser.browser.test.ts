import { symlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build, createServer, preview } from 'vite';
import { expect, test } from 'vitest';
import { PACKAGES } from '../scripts/packages.js';
import { ROOT } from '../scripts/prepare.js';
import { folderOf } from '../scripts/testing/files.js';
import {
  FALLBACK_TITLE,
  runInOldBrowser,
  writeManualPage,
} from '../scripts/testing/old-browser.js';

const NODE_ENTRY_PATTERN = /\/(node|setup|export|compare|survey|backend-xla|backend-node)$/;
const BROWSER_ENTRIES = PACKAGES.flatMap(({ name, exports = {} }) =>
  Object.keys(exports).flatMap((subpath) =>
    exports[subpath].types ? posix.join(name, subpath) : [],
  ),
).filter((entry) => !NODE_ENTRY_PATTERN.test(entry));

async function createViteConfig(files) {
  const root = await folderOf(files);
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  return {
    root,
    cacheDir: join(root, '.vite'),
    logLevel: 'error',
    server: { port: 0 },
    preview: { port: 0 },
  };
}

// scripts/release.install.test.ts runs it on the dev server, which treats installed packages differently.
test("the manual's page, built by Vite, falls back to wasm", async () => {
  const config = await createViteConfig();
  await writeManualPage(config.root);
  await build(config);
  expect(await runInOldBrowser(await preview(config))).toBe(FALLBACK_TITLE);
});

test('every entry point that is not for Node can be imported', async () => {
  const config = await createViteConfig({
    'index.html': `<script type="module">
      ${BROWSER_ENTRIES.map((entry) => `import '${entry}';`).join('')}
      document.title = 'Imported';
    </script>`,
  });
  const server = await createServer({ ...config, optimizeDeps: { include: BROWSER_ENTRIES } });
  expect(await runInOldBrowser(await server.listen())).toBe('Imported');
});
