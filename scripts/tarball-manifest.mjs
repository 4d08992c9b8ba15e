// A pnpmfile for `npm run pack`. Publishing to a registry does not use it.

const isOwnPackage = (name) => name.startsWith('@seg/');
const omitOwnPackages = (dependencies = {}) =>
  Object.fromEntries(Object.entries(dependencies).filter(([name]) => !isOwnPackage(name)));

/**
 * Removes every `@seg/*` version range, so that no package manager has one to resolve from the
 * registry. The names stay in `peerDependenciesMeta` alone: npm ignores those, and pnpm and Yarn
 * link them to the tarballs that the project installed.
 */
function beforePacking(manifest) {
  const { dependencies, peerDependencies, peerDependenciesMeta } = manifest;
  const ownPackages = Object.keys({ ...dependencies, ...peerDependencies }).filter(isOwnPackage);
  return {
    ...manifest,
    dependencies: omitOwnPackages(dependencies),
    devDependencies: undefined,
    peerDependencies: omitOwnPackages(peerDependencies),
    peerDependenciesMeta: {
      ...peerDependenciesMeta,
      ...Object.fromEntries(ownPackages.map((name) => [name, { optional: true }])),
    },
  };
}

export const hooks = { beforePacking };
