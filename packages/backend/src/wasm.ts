import { rules, validateArgument, validateOptions } from '@seg/core';
import { stockBackend, type BackendStarter } from './use-backend.js';
import { getBundledWasmFiles, type WasmFiles } from './wasm-files.js';

export interface WasmOptions {
  /** The URLs of the three `.wasm` files of `@tensorflow/tfjs-backend-wasm`. Vite and Node need none. */
  files?: WasmFiles;
}

/** WebAssembly on the CPU. It needs `@tensorflow/tfjs-backend-wasm`, and nothing native. */
export function wasm(options: WasmOptions = {}): BackendStarter {
  validateOptions('wasm', options, { files: rules.object });
  const { files = getBundledWasmFiles() } = options;
  if (files) {
    validateOptions('wasm files', files, {
      plain: rules.any,
      simd: rules.any,
      threaded: rules.any,
    });
    for (const name of ['plain', 'simd', 'threaded'] as const)
      validateArgument('wasm', `files.${name}`, files[name], rules.string);
  }
  return async () => {
    const { setWasmPaths } = await import('@tensorflow/tfjs-backend-wasm');
    if (files) {
      setWasmPaths({
        'tfjs-backend-wasm.wasm': files.plain,
        'tfjs-backend-wasm-simd.wasm': files.simd,
        'tfjs-backend-wasm-threaded-simd.wasm': files.threaded,
      });
    }
    return stockBackend('wasm', 'WebAssembly on the CPU')();
  };
}
