import {
  createDownloadError,
  fetchWeights,
  getFailureReason,
  validateHubArguments,
  type HubOptions,
} from './hub.js';

// In Node, the `#download-weights` import of package.json selects `src/node/download.ts` instead.

/**
 * The bytes of a repository's `model.safetensors`. In Node, it uses the cache, token, offline mode
 * and proxy that the environment configures for Python's `huggingface_hub`.
 */
export async function downloadWeights(repo: string, options: HubOptions = {}): Promise<Uint8Array> {
  validateHubArguments(repo, options);
  const { bytes } = await fetchWeights(repo, options).catch((error) => {
    throw createDownloadError(repo, getFailureReason(error));
  });
  return bytes;
}
