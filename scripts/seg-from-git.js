#!/usr/bin/env node
// The `seg` of an install from a git URL. npm cannot take a dependency from inside a package, so
// the first run installs the tarballs that came with it.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';

const checkout = new URL('../packages/cli/bin/seg.js', import.meta.url);
const release = new URL('../release/', import.meta.url);
const done = new URL('installed', release);

function install() {
  console.error("Installing seg's packages, once…");
  const tarballs = readdirSync(release).filter((name) => name.endsWith('.tgz'));
  writeFileSync(new URL('package.json', release), '{}');
  // Through the shell, which npm needs on Windows.
  const command = `npm install --no-global --prefix . --ignore-scripts --no-audit --no-fund ./${tarballs.join(' ./')}`;
  const { status } = spawnSync(command, { cwd: release, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(done, '');
}

if (existsSync(checkout)) await import(checkout);
else {
  if (!existsSync(done)) install();
  await import(new URL('node_modules/@seg/cli/bin/seg.js', release));
}
