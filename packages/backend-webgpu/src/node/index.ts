import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { BackendStarter } from '@seg/backend';
import { createFileStore } from '@seg/backend/node';
import { describeAdapter, openDevice } from '../device/adapter.js';
import { webgpu, type WebGpuOptions } from '../index.js';
import { validateWebGpuOptions } from '../validate-options.js';
import { importDawnPackage } from './dawn-package.js';

export { installDawnPackage } from './dawn-package.js';

/** Gives Node the globals that a browser has. */
async function installDawn(): Promise<void> {
  if (globalThis.navigator?.gpu) return;
  const { create, globals } = await importDawnPackage().catch((cause: Error) => {
    throw new Error(
      `WebGPU in Node needs the \`webgpu\` package, which does not load (${cause.message.split('\n')[0]}).`,
      { cause },
    );
  });
  Object.assign(globalThis, globals);
  if (!globalThis.navigator) Object.assign(globalThis, { navigator: {} });
  Object.assign(navigator, { gpu: create([]) });
}

/** The adapter that `dawn` would use, without starting a backend on it. Throws the reason if there is none. */
export async function findAdapter(): Promise<string> {
  await installDawn();
  const opened = await openDevice();
  opened.device.destroy();
  return describeAdapter(opened);
}

/** WebGPU in Node, through Dawn. */
export function dawn(options: WebGpuOptions = {}): BackendStarter {
  validateWebGpuOptions('dawn', options);
  return async () => {
    // Looking for an adapter where there can be none takes time, and makes Dawn print warnings.
    if (
      options.hardwareOnly &&
      process.platform === 'linux' &&
      !['/dev/dri', '/dev/nvidiactl'].some(existsSync)
    ) {
      throw new Error('There is no graphics device for WebGPU.');
    }
    await installDawn();
    const backend = await webgpu({ store: createFileStore('webgpu'), ...options })();
    if (!backend.selfCheck) return backend;
    // Node's user agent does not identify Dawn's version, as a browser's does.
    const { version } = createRequire(import.meta.url)('webgpu/package.json') as {
      version: string;
    };
    return { ...backend, selfCheck: { ...backend.selfCheck, fingerprint: `webgpu ${version}` } };
  };
}
