// Writes every package's tarball to release/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { install, ROOT, tool } from './prepare.js';

install('build types');
rmSync(join(ROOT, 'release'), { recursive: true, force: true });
tool(
  'pnpm --config.pnpmfile=scripts/tarball-manifest.mjs ' +
    '--filter "@seg/*" --filter "!@seg/core" --filter "!@seg/installer" pack --out release/%s.tgz',
  {
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);
console.log(`The tarballs are in ${join(ROOT, 'release')}`);
