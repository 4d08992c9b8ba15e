import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFileAtomic } from '@seg/core/node';
import envPaths from 'env-paths';
import { decodeSafetensors } from '../file/safetensors.js';
import {
  createDownloadError,
  fetchWeights,
  getFailureReason,
  validateHubArguments,
  type HubOptions,
} from '../pretrained/hub.js';
import { getHubCacheDirectory, getHubUrl, isOffline, readToken } from './environment.js';
import { readHubCache, writeHubCache } from './hub-cache.js';
import { HubClient } from './hub-client.js';

/** Removes `token`, and the user name and password of every URL. */
const redactCredentials = (text: string, token?: string): string =>
  (token ? text.replaceAll(token, '***') : text).replace(/\/\/\S*@/g, '//***@');

/** A missing, unreadable or truncated cache entry counts as absent, and is downloaded again. */
async function discardInvalid(reading: Promise<Uint8Array | undefined>) {
  try {
    const bytes = await reading;
    if (bytes) decodeSafetensors(bytes).tensors(() => false);
    return bytes;
  } catch {
    return undefined;
  }
}

async function fetchFromHub(repo: string, options: HubOptions) {
  const token = await readToken();
  try {
    const hubUrl = (options.hubUrl ?? getHubUrl()).replace(/\/+$/, '');
    const client = new HubClient(hubUrl, token);
    const weights = await fetchWeights(repo, { ...options, hubUrl }, client.fetch);
    return { weights, commitHash: client.commitHash };
  } catch (error) {
    throw createDownloadError(repo, redactCredentials(getFailureReason(error as Error), token));
  }
}

/** Node's `downloadWeights`: reads the caches first, and stores what it downloads. */
export async function downloadWeights(repo: string, options: HubOptions = {}): Promise<Uint8Array> {
  validateHubArguments(repo, options);
  const { cacheFolder } = options;
  const usesHubCache = cacheFolder === undefined;
  const ownCachePath = join(
    cacheFolder ?? envPaths('seg', { suffix: '' }).cache,
    `${repo}.safetensors`,
  );
  const cachedBytes =
    (await discardInvalid(readFile(ownCachePath))) ??
    (usesHubCache ? await discardInvalid(readHubCache(repo)) : undefined);
  if (cachedBytes) return cachedBytes;
  if (isOffline()) {
    const directory = cacheFolder ?? getHubCacheDirectory();
    throw createDownloadError(repo, `HF_HUB_OFFLINE is set, and ${directory} has no valid copy`);
  }

  const { weights, commitHash } = await fetchFromHub(repo, options);
  const writeOwnCache = () => writeFileAtomic(ownCachePath, weights.bytes);
  // A shared Hugging Face cache is often read-only.
  await (
    usesHubCache ? writeHubCache(repo, weights, commitHash).catch(writeOwnCache) : writeOwnCache()
  ).catch(({ message }) => process.emitWarning(`The weights ${repo} are not cached. ${message}`));
  return weights.bytes;
}
