import { exec } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  globSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { syntheticPavement } from '@seg/data';
import ts from 'typescript';
import { build, createServer } from 'vite';
import { beforeEach, expect, test } from 'vitest';
import { PACKAGES } from './packages.js';
import { ROOT } from './prepare.js';
import { writeSynthetic } from './synthetic.js';
import { folderOf, picture } from './testing/files.js';
import { FALLBACK_TITLE, runInOldBrowser, writeManualPage } from './testing/old-browser.js';
import { samplesIn } from './testing/samples.js';
import { startServer } from './testing/server.js';

// What the checkout's tools put in the environment would let a project find the checkout's packages.
const env = {
  ...process.env,
  NODE_PATH: '',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
const run = async (cwd, command, more) =>
  (await promisify(exec)(command, { cwd, env: { ...env, ...more } })).stdout;
const SEG = join('node_modules', '.bin', 'seg');
const tarballs = (...names) => names.map((name) => `./release/seg-${name}.tgz`).join(' ');
const readmeOf = (name) => readFileSync(join(ROOT, 'packages', name, 'README.md'), 'utf8');
const ALL = PACKAGES.map(({ name }) => name.replace('@seg/', ''));

const { image } = syntheticPavement(0, { width: 96, height: 64 });
const EXAMPLE_FILES = { 'photos/road.jpg': picture(image.data, image.width, 3).jpeg().toBuffer() };
const PNPM = join(ROOT, 'node_modules', '.bin', 'pnpm');
const INSTALL_COMMANDS = {
  npm: 'npm install',
  pnpm: `"${PNPM}" add --allow-build=!core-js,!koffi`,
};
const PRIVATE_PACKAGES = globSync(join(ROOT, 'packages', '*', 'package.json'))
  .map((path) => JSON.parse(readFileSync(path, 'utf8')))
  .flatMap((manifest) => (manifest.private ? manifest.name.replace('@seg/', '') : []));

/** The registry of the `@seg` scope in every test. It has no package, and must get no request. */
let registry;
beforeEach(async ({ onTestFinished }) => {
  registry = await startServer((request, response) => response.writeHead(404).end('{}'));
  onTestFinished(() => expect(registry.requests.map(({ url }) => url)).toEqual([]));
});
const configureRegistry = (directory) =>
  appendFileSync(join(directory, '.npmrc'), `\n@seg:registry=${registry.url}/\n`);

async function projectWith(install, files = {}) {
  const project = await folderOf({ 'package.json': '{ "type": "module" }', ...files });
  configureRegistry(project);
  cpSync(join(ROOT, 'release'), join(project, 'release'), { recursive: true });
  await run(project, install);
  return project;
}

const asItsReadmeSays = (name, packageManager = 'npm') =>
  projectWith(
    `${INSTALL_COMMANDS[packageManager]} ${readmeOf(name).match(/^npm install (.*)/m)[1]}`,
    EXAMPLE_FILES,
  );

function runExample(project, name) {
  const [source] = samplesIn(readmeOf(name), 'ts');
  writeFileSync(join(project, 'example.js'), ts.transpile(source, { target: 'ES2025' }));
  return run(project, 'node example.js');
}

async function expectToTrain(project) {
  await writeSynthetic(join(project, 'data'), { train: 4, test: 1 }, { width: 64, height: 64 });
  const trained = await run(project, `${SEG} train data --steps 2 --batch 2 --out run --json`);
  expect(JSON.parse(trained).steps).toBe(2);
  return JSON.parse(trained).backend;
}

test('the types of every tarball resolve, in Node and in a bundler', async () => {
  for (const name of ALL.filter((each) => each !== 'cli')) {
    const options =
      '--profile esm-only --no-definitely-typed --exclude-entrypoints crack-small.safetensors core';
    expect(
      await run(ROOT, `${join('node_modules', '.bin', 'attw')} ${tarballs(name)} ${options}`),
    ).toContain(name);
  }
});

test('no published code or declaration needs a private package', () => {
  const program = ts.createProgram(
    PACKAGES.flatMap(({ folder, exports = {} }) =>
      Object.values(exports).flatMap(({ types }) => (types ? join(folder, types) : [])),
    ),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const declarationFiles = program.getSourceFiles().map(({ fileName }) => fileName);
  expect(declarationFiles.some((path) => path.includes('backend-node/types/setup'))).toBe(true);
  expect(PRIVATE_PACKAGES).toEqual(expect.arrayContaining(['core', 'installer']));
  const publishedFiles = [
    ...declarationFiles.filter((path) => !path.includes('node_modules')),
    ...globSync(join(ROOT, 'packages', '*', 'dist', '**', '*.js')),
  ];
  const specifierPattern = new RegExp(`["']@seg/(${PRIVATE_PACKAGES.join('|')})["'/]`);
  expect(
    publishedFiles.filter((path) => specifierPattern.test(readFileSync(path, 'utf8'))),
  ).toEqual([]);
  expect(readdirSync(join(ROOT, 'release')).sort()).toEqual(
    ALL.map((name) => `seg-${name}.tgz`).sort(),
  );
});

test('every tarball has the licenses of the code that it inlines, and no range for an @seg package', async () => {
  const inlinedPackages = new Set();
  for (const name of ALL) {
    const readPacked = (path) => run(ROOT, `tar -xzOf ${tarballs(name)} package/${path}`);
    const rangeNames = Object.entries(JSON.parse(await readPacked('package.json')))
      .filter(([field]) => /dependencies$/i.test(field))
      .flatMap(([, ranges]) => Object.keys(ranges));
    expect(
      rangeNames.filter((each) => each.startsWith('@seg/')),
      name,
    ).toEqual([]);

    const packageNames = globSync(join(ROOT, 'packages', name, 'dist', '**', '*.js')).flatMap(
      (path) =>
        readFileSync(path, 'utf8').match(/(?<=^\/\/ .*\/node_modules\/)(@[\w.-]+\/)?\w[\w.-]*/gm) ??
        [],
    );
    for (const packageName of new Set(packageNames)) {
      expect(await readPacked('dist/THIRD-PARTY-NOTICES.txt'), name).toContain(`${packageName} `);
      inlinedPackages.add(packageName);
    }
  }
  expect(inlinedPackages).toContain('fastest-levenshtein');
});

test.for(Object.keys(INSTALL_COMMANDS))(
  '%s asks the registry for an @seg name, but not for an omitted tarball',
  async (packageManager) => {
    const install = INSTALL_COMMANDS[packageManager];
    await expect(projectWith(`${install} @seg/backend`)).rejects.toThrow('404');
    expect(registry.requests.splice(0)).not.toEqual([]);

    const project = await projectWith(`${install} ${tarballs('losses')}`);
    await expect(run(project, `node -e "import('@seg/losses')"`)).rejects.toThrow(
      "Cannot find package '@seg/backend'",
    );
    await run(project, `${install} ${tarballs('backend')}`);
    await run(project, `node -e "import('@seg/losses')"`);
  },
);

// These install native TensorFlow or train, which the next test does once.
const SLOW_EXAMPLES = ['backend-node', 'cli', 'train'];

test.for(ALL.filter((name) => !SLOW_EXAMPLES.includes(name)))(
  "with pnpm, the README's example of %s runs",
  async (name) => {
    const project = await asItsReadmeSays(name, 'pnpm');
    await runExample(project, name);
  },
);

test('with pnpm, all tarballs give a seg that sets itself up and trains', async () => {
  const project = await asItsReadmeSays('cli', 'pnpm');
  const { backend } = JSON.parse(await run(project, `${SEG} setup --json`));
  expect(backend).toMatch(/^node/);
  expect(await expectToTrain(project)).toBe(backend);
});

test.for(Object.keys(INSTALL_COMMANDS))(
  "with %s, the manual's page falls back to wasm on Vite's dev server",
  async (packageManager) => {
    const [, packages] = readFileSync(join(ROOT, 'docs', 'webgpu.md'), 'utf8').match(
      /^npm install (.*)/m,
    );
    const root = await projectWith(`${INSTALL_COMMANDS[packageManager]} ${packages}`);
    await writeManualPage(root);
    const server = await createServer({ root, logLevel: 'error', server: { port: 0 } });
    expect(await runInOldBrowser(await server.listen())).toBe(FALLBACK_TITLE);
  },
);

test('@seg/metrics alone brings nothing else', async () => {
  const project = await asItsReadmeSays('metrics');
  expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    '@seg',
  ]);
  expect(readdirSync(join(project, 'node_modules', '@seg'))).toEqual(['metrics']);
  expect(await runExample(project, 'metrics')).toBe('0.5\n');
});

test('layers, losses and their peers alone train a small network', async () => {
  const project = await asItsReadmeSays('losses');
  expect(readdirSync(join(project, 'node_modules', '@seg'))).toEqual([
    'backend',
    'layers',
    'losses',
  ]);
  expect(Number(await runExample(project, 'losses'))).toBeLessThan(0.2);
});

test('models, predict and the WebGPU backend bundle with Vite', async () => {
  const needed = 'backend backend-webgpu crack-small data layers measure metrics models predict';
  const root = await projectWith(`npm install ${tarballs(...needed.split(' '))}`, {
    'index.html': `<script type="module">
      import { useBackend } from '@seg/backend';
      import { webgpu } from '@seg/backend-webgpu';
      import model from '@seg/crack-small/crack-small.safetensors?url';
      import { loadSegmenter } from '@seg/predict';
      useBackend(webgpu()).then(() => loadSegmenter(model));
    </script>`,
  });
  const { output } = await build({
    root,
    logLevel: 'error',
    build: { write: false, minify: false },
  });
  expect(output.filter(({ fileName }) => fileName.endsWith('.safetensors'))).toHaveLength(1);
  const modules = output.flatMap(({ moduleIds = [] }) => moduleIds);
  expect(modules.some((id) => id.includes('tfjs-backend-webgpu'))).toBe(true);
  expect(modules.filter((id) => id.startsWith(ROOT + 'packages') || /\/sharp\//.test(id))).toEqual(
    [],
  );
});

test('all tarballs give a seg that sets itself up and trains, and every example runs', async () => {
  const project = await projectWith(`npm install ${tarballs(...ALL)}`, EXAMPLE_FILES);
  const { backend } = JSON.parse(await run(project, `${SEG} setup --json`));
  expect(backend).toMatch(/^node/);
  expect(await expectToTrain(project)).toBe(backend);
  // The tarballs do not bring the `webgpu` package, so set-up installs it into the cache.
  const importDawn = `import('@seg/backend-webgpu/node').then(async (dawn) => {
    await dawn.installDawnPackage();
    await dawn.findAdapter().catch(() => {});
    console.log(typeof navigator.gpu.requestAdapter);
    process.exit();
  })`;
  expect(await run(project, `node -e "${importDawn}"`)).toBe('function\n');
  await run(project, `${SEG} predict crack-small photos --out out`);
  expect(existsSync(join(project, 'out', 'masks', 'road.png'))).toBe(true);
  for (const name of ALL) {
    expect(readdirSync(join(project, 'node_modules', '@seg', name))).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md']),
    );
    if (name !== 'cli') await runExample(project, name);
  }
});

test('a git URL gives the same seg', { timeout: 900_000 }, async () => {
  const repository = await folderOf();
  const filter = (path) => !/node_modules|^(\.git|\.turbo|runs)$/.test(relative(ROOT, path));
  cpSync(ROOT, repository, { recursive: true, filter });
  configureRegistry(repository);
  await run(
    repository,
    'git init -q && git add . && git -c user.name=test -c user.email= commit -qm test',
  );
  const project = await folderOf({ 'package.json': '{}' });
  configureRegistry(project);
  const TURBO_CACHE_DIR = join(ROOT, '.turbo', 'cache');
  await run(project, `npm install git+${pathToFileURL(repository)}`, { TURBO_CACHE_DIR });
  configureRegistry(join(project, 'node_modules', 'seg', 'release'));
  expect(await run(project, `${SEG} --help`)).toBe(await run(ROOT, `${SEG} --help`));
  await expectToTrain(project);
});
