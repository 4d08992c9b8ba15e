import { createHash } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { folderOf } from './files.js';
import { startServer } from './server.js';

export const COMMIT_HASH = 'c0ffee'.padEnd(40, '0');

/**
 * Starts a stand-in for the Hugging Face hub, whose every repository holds `bytes`. For the current
 * test, the environment names that hub, an empty home directory, and no token or proxy.
 *
 * @param intercept Receives each request first, and returns a truthy value if it responded.
 */
export async function startHub(bytes, intercept) {
  const lfs = { oid: createHash('sha256').update(bytes).digest('hex'), size: bytes.length };
  const listing = [{ type: 'file', path: 'model.safetensors', size: bytes.length, lfs }];
  const hub = await startServer((request, response) => {
    if (intercept?.(request, response)) return;
    if (request.url.startsWith('/api/')) response.end(JSON.stringify(listing));
    else response.writeHead(200, { 'x-repo-commit': COMMIT_HASH }).end(bytes);
  });
  const homeDirectory = await folderOf();
  for (const name of Object.keys(process.env)) {
    if (/^(HF_|HUGGING_?FACE_|TRANSFORMERS_|XDG_CACHE_HOME$)|_proxy$/i.test(name))
      vi.stubEnv(name, undefined);
  }
  for (const name of ['HOME', 'USERPROFILE', 'LOCALAPPDATA']) vi.stubEnv(name, homeDirectory);
  vi.stubEnv('XDG_CACHE_HOME', `${homeDirectory}/.cache`);
  vi.stubEnv('HF_ENDPOINT', hub.url);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { ...hub, homeDirectory, sha256: lfs.oid };
}
