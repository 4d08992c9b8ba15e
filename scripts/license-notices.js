import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_DIRECTORY_PATTERN = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function readNotice(packageDirectory) {
  const { name, version } = JSON.parse(
    readFileSync(join(packageDirectory, 'package.json'), 'utf8'),
  );
  const [licenseFile] = globSync('{LICEN[CS]E,licen[cs]e}*', { cwd: packageDirectory });
  if (!licenseFile) throw new Error(`Cannot inline ${name}: it has no license file.`);
  return `${name} ${version}\n\n${readFileSync(join(packageDirectory, licenseFile), 'utf8')}`;
}

/** An esbuild plugin that writes the licenses of the third-party packages that a build inlines. */
export const licenseNoticesPlugin = {
  name: 'license-notices',
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      const packageDirectories = Object.values(metafile?.outputs ?? {})
        .flatMap(({ inputs }) => Object.keys(inputs))
        .flatMap((path) => PACKAGE_DIRECTORY_PATTERN.exec(path)?.[0] ?? []);
      if (packageDirectories.length === 0) return;
      const notices = [...new Set(packageDirectories)].sort().map(readNotice);
      mkdirSync(initialOptions.outdir, { recursive: true });
      writeFileSync(join(initialOptions.outdir, 'THIRD-PARTY-NOTICES.txt'), notices.join('\n\n'));
    });
  },
};
