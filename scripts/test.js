import { node, prepare, ROOT } from './prepare.js';

prepare('build types');
if (process.env.SEG_INSTALL) await import('./pack.js');
node('node_modules/vitest/vitest.mjs', ['run', ...process.argv.slice(2)], { cwd: ROOT });
