import { env } from '@tensorflow/tfjs-core';

export type WasmFiles = Record<'plain' | 'simd' | 'threaded', string>;

/** Vite's dev server takes a pre-bundled package's specifier for a path below that package. */
const getAssetUrl = ({ href }: URL): string =>
  href.replace('/@seg/backend/dist/@tensorflow/', '/@tensorflow/');

/**
 * The URLs of the `.wasm` files, if a bundler has emitted them. Vite and webpack do so for
 * `new URL(literal, import.meta.url)`, and replace the literal.
 */
export function getBundledWasmFiles(): WasmFiles | undefined {
  // A classic script has no module URL.
  if (env().getBool('IS_NODE') || !import.meta.url) return undefined;
  const plain = new URL(
    '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm',
    import.meta.url,
  );
  const simd = new URL(
    '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
    import.meta.url,
  );
  const threaded = new URL(
    '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm',
    import.meta.url,
  );
  // An unchanged literal resolves to a path below this module's directory.
  const moduleDirectory = import.meta.url.replace(/[^/]*$/, '');
  if (plain.href.startsWith(`${moduleDirectory}@tensorflow/`)) return undefined;
  return { plain: getAssetUrl(plain), simd: getAssetUrl(simd), threaded: getAssetUrl(threaded) };
}
