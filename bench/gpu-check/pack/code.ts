// The code segment: the check, its workers, the parity suites, the CLI and the PyTorch peer.
import { globSync, readFileSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/prepare.js';
import type { Suite } from '../parity.ts';
import type { BackendId } from '../workloads.ts';
import { NATIVE_PACKAGES } from './runtime.ts';
import type { Segment } from './segment.ts';

type SuiteSource = Omit<Suite, 'name'> & { path: string };

/** These have no tolerances for mixed precision. */
const FP32_BACKENDS: BackendId[] = ['xla-fp32', 'webgpu'];
/** Slowest first. */
const SUITES: SuiteSource[] = [
  { path: 'packages/models/src/networks/parity.device.test.ts', shardCount: 10 },
  { path: 'packages/train/src/step.device.test.ts', shardCount: 3, backends: FP32_BACKENDS },
  { path: 'packages/layers/src/layers.device.test.ts', shardCount: 5 },
  { path: 'packages/backend/src/ops.ops.test.ts', shardCount: 4 },
  { path: 'packages/losses/src/losses.device.test.ts', shardCount: 3 },
  {
    path: 'packages/backend/src/corrections/finite-differences.ops.test.ts',
    shardCount: 4,
    backends: FP32_BACKENDS,
  },
  { path: 'packages/backend/src/stock-ops.ops.test.ts', shardCount: 2, backends: FP32_BACKENDS },
  { path: 'packages/backend/src/compile.ops.test.ts', shardCount: 1, backends: FP32_BACKENDS },
  { path: 'packages/backend/src/self-check/self-check.device.test.ts', shardCount: 1 },
];
/** A test file that matches needs the repository, or more of vitest than `vitest-shim.ts` has. */
const NEEDS_VITEST = /\bvi\.|(before|after)All|node:child_process|testing\/files\.js/;
/** Commands that the check does not run load these. */
const OMITTED_PACKAGES = ['onnxruntime-node', 'bullmq', 'ioredis', 'jiti'];

const findFiles = (pattern: string): string[] => globSync(pattern, { cwd: ROOT }).sort();
const getSuiteName = (path: string): string => `${path.split('/')[1]}-${parse(path).name}`;

function listSuites(): (Suite & SuiteSource)[] {
  const xlaSuites = findFiles('packages/backend-xla/src/**/*.xla.test.ts')
    .filter((path) => !NEEDS_VITEST.test(readFileSync(join(ROOT, path), 'utf8')))
    .map((path): SuiteSource => ({ path, shardCount: 1, backends: ['xla-fp32'] }));
  return [...xlaSuites, ...SUITES].map((suite) => ({ ...suite, name: getSuiteName(suite.path) }));
}

const createLauncher = (args: string): string => `#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
export LD_LIBRARY_PATH="\${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$here/lib"
exec "$here/node" "$here/bench/gpu-check/main.js" ${args}
`;

async function write(directory: string): Promise<void> {
  // As deep as scripts/testing, whose relative path to the fixtures then holds.
  const outdir = join(directory, 'bench', 'gpu-check');
  const suites = listSuites();
  // Chunks share one directory, so `new URL('./x-worker.js', import.meta.url)` finds these.
  const scripts = [
    'bench/gpu-check/main.ts',
    ...findFiles('bench/gpu-check/workers/*-worker.ts'),
    ...findFiles('packages/{data,train}/dist/**/*-worker.js'),
  ];
  await build({
    absWorkingDir: ROOT,
    entryPoints: [
      { in: 'packages/cli/dist/index.js', out: 'cli' },
      ...scripts.map((path) => ({ in: path, out: parse(path).name })),
      ...suites.map(({ path, name }) => ({ in: path, out: name })),
    ],
    outdir,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    // A dynamic import of a split CommonJS module would have no named exports.
    mainFields: ['module', 'main'],
    external: [...Object.keys(NATIVE_PACKAGES), ...OMITTED_PACKAGES],
    alias: { vitest: './bench/gpu-check/workers/vitest-shim.ts' },
    // The test files are in packages that declare no side effects.
    ignoreAnnotations: true,
    // Bundled CommonJS modules need `__dirname` and `require`.
    define: { __dirname: 'import.meta.dirname' },
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
    logLevel: 'error',
  });
  await writeFile(join(outdir, 'suites.json'), JSON.stringify(suites));

  const copy = (from: string, to = from) => cp(join(ROOT, from), join(directory, to));
  for (const path of findFiles('bench/{pytorch/*.py,pytorch/fixtures/*,gpu-check/workers/*.py}'))
    await copy(path);
  // Some packages resolve their own manifest, and the CLI reads its version from ../package.json.
  for (const path of findFiles('packages/*/package.json'))
    await copy(path, join('node_modules/@seg', basename(dirname(path)), 'package.json'));
  await copy('packages/cli/package.json', 'bench/package.json');
  await writeFile(join(directory, 'run'), createLauncher('"$@"'), { mode: 0o755 });
  await writeFile(join(directory, 'seg'), createLauncher('seg "$@"'), { mode: 0o755 });
}

export const codeSegment: Segment = { name: 'code', xzOptions: ['-1'], write };
