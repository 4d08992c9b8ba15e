import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classList } from '@seg/data';
import { createModel } from '@seg/models';
import { writeModel } from '@seg/predict/node';
import { onTestFinished } from 'vitest';
import { ROOT } from '../prepare.js';
import { openPage } from './browser.js';
import { samplesIn } from './samples.js';

/** WebGPU, and the built-ins that are newer than ES2023. */
const REMOVED_BUILT_INS =
  `Navigator.prototype.gpu GPUBufferUsage GPUMapMode GPUShaderStage GPUTextureUsage
  VideoFrame Float16Array Math.f16round Math.sumPrecise Map.groupBy Object.groupBy Array.fromAsync
  Promise.withResolvers Promise.try RegExp.escape Error.isError AbortSignal.any URL.parse URL.canParse
  Uint8Array.fromBase64 Uint8Array.prototype.toBase64 Uint8Array.prototype.toHex DisposableStack
  ArrayBuffer.prototype.transfer Response.prototype.bytes Blob.prototype.bytes Temporal
  Map.prototype.getOrInsert Map.prototype.getOrInsertComputed
  ReadableStream.prototype[Symbol.asyncIterator]
  Set.prototype.{union,intersection,difference,symmetricDifference,isSubsetOf,isSupersetOf,isDisjointFrom}
  Iterator.prototype.{map,filter,take,drop,flatMap,reduce,toArray,forEach,some,every,find} Iterator`
    .split(/\s+/)
    .flatMap((path) => {
      const [, owner, names] = /^(.*)\{(.*)\}$/.exec(path) ?? [path, '', path];
      return names.split(',').map((name) => `delete globalThis.${owner}${name};`);
    });

/** The title of the manual's page after it has segmented a 48 × 32 frame without WebGPU. */
export const FALLBACK_TITLE = 'WebAssembly on the CPU: 1536';

/** Writes a Vite project into `root`, whose script is the first sample of docs/webgpu.md. */
export async function writeManualPage(root) {
  const [sample] = samplesIn(readFileSync(join(ROOT, 'docs', 'webgpu.md'), 'utf8'), 'ts');
  const files = {
    'index.html':
      '<video muted></video><canvas></canvas><script type="module" src="main.ts"></script>',
    'main.ts': `import './play-video.js';
      ${sample}
      document.title = description + ': ' + labels.length;`,
    'play-video.js': `const source = Object.assign(document.createElement('canvas'), { width: 48, height: 32 });
      setInterval(() => source.getContext('2d').fillRect(0, 0, 48, 32), 50);
      await Object.assign(document.querySelector('video'), { srcObject: source.captureStream() }).play();`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const classes = classList(['road', 'crack']);
  const model = createModel('unet-r', { classes, options: { width: 4 } });
  await writeModel(join(root, 'public', 'best.safetensors'), model);
}

/**
 * Opens a Vite server's page without `REMOVED_BUILT_INS`, and closes both after the test.
 *
 * @returns the title that the page sets, or its first uncaught error.
 */
export async function runInOldBrowser(server) {
  onTestFinished(() => server.close());
  const pageError = Promise.withResolvers();
  const { page } = await openPage(server.resolvedUrls.local[0], {
    beforeLoad: (tab) =>
      tab.on('pageerror', pageError.resolve).addInitScript(REMOVED_BUILT_INS.join('')),
  });
  onTestFinished(() => page.close());
  const title = page
    .waitForFunction(() => globalThis.document.title)
    .then((handle) => handle.jsonValue());
  return Promise.race([title, pageError.promise]);
}
