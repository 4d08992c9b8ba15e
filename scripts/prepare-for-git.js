// npm runs this in its own clone when it installs from a git URL. pnpm runs it too, in a checkout,
// which needs no tarballs.
import { existsSync } from 'node:fs';

if (!existsSync(new URL('../node_modules/.pnpm', import.meta.url))) await import('./pack.js');
