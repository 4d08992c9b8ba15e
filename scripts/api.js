// Builds the API reference in docs/api/.
import { join, posix } from 'node:path';
import { Application, normalizePath } from 'typedoc';
import { PACKAGES } from './packages.js';
import { ROOT } from './prepare.js';

/** The source file of everything that users can import, by the name that they import. */
const entries = PACKAGES.flatMap(({ folder, name, exports = {} }) =>
  Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([subpath, { types }]) => [
      posix.join(name, subpath),
      normalizePath(join(folder, types.replace('types/', 'src/').replace('.d.ts', '.ts'))),
    ]),
);

const app = await Application.bootstrap({
  name: 'seg',
  entryPoints: entries.map(([, source]) => source),
  tsconfig: join(ROOT, 'scripts', 'tsconfig.api.json'),
  // From the sources, so that a type links to its page in another package.
  compilerOptions: { paths: Object.fromEntries(entries.map(([name, source]) => [name, [source]])) },
  readme: 'none',
  skipErrorChecking: true,
  excludeExternals: true,
});
const project = await app.convert();
for (const module of project.children) {
  const { fullFileName } = module.sources[0];
  [module.name] = entries.find(([, source]) => source === fullFileName);
}
await app.generateDocs(project, join(ROOT, 'docs', 'api'));
process.exitCode = Number(app.logger.hasErrors());
