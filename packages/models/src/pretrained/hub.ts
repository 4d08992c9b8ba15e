import { createRule, rules, SegError, validateArgument, validateOptions } from '@seg/core';

export interface HubOptions {
  /** A mirror of the Hugging Face hub. In Node, the default is `HF_ENDPOINT`. */
  hubUrl?: string;
  /** In Node, a directory to use instead of the Hugging Face cache. */
  cacheFolder?: string;
  /** In bytes. */
  onProgress?(done: number, total: number): void;
}

export const DEFAULT_HUB_URL = 'https://huggingface.co';
export const WEIGHTS_FILE_NAME = 'model.safetensors';

const REPO_RULE = createRule(
  'a repository name such as "timm/resnet18.a1_in1k"',
  (value) => typeof value === 'string' && /^(\w[\w.-]*\/)?\w[\w.-]*$/.test(value),
);

export function validateHubArguments(repo: string, options: HubOptions): void {
  validateArgument('downloadWeights', 'repo', repo, REPO_RULE);
  validateOptions('downloadWeights', options, {
    hubUrl: rules.string,
    cacheFolder: rules.string,
    onProgress: rules.function,
  });
}

export async function computeSha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Downloads the weights of `repo` with `fetch`, and verifies their checksum. */
export async function fetchWeights(
  repo: string,
  { hubUrl = DEFAULT_HUB_URL, onProgress }: HubOptions,
  fetch?: typeof globalThis.fetch,
): Promise<{ bytes: Uint8Array; sha256: string }> {
  const { downloadFile, listFiles } = await import('@huggingface/hub');
  // The listing gives the checksum, which mirrors leave out of the file's own headers.
  for await (const { path, size, lfs } of listFiles({ repo, hubUrl, fetch })) {
    if (path !== WEIGHTS_FILE_NAME || !lfs) continue;
    const downloadInfo = { size, etag: lfs.oid, url: `${hubUrl}/${repo}/resolve/main/${path}` };
    const reader = (await downloadFile({ repo, path, downloadInfo, fetch }))!.stream().getReader();
    const bytes = new Uint8Array(size);
    let offset = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, offset);
      offset += chunk.value.length;
      onProgress?.(offset, size);
    }
    if ((await computeSha256(bytes)) === lfs.oid) return { bytes, sha256: lfs.oid };
    throw new Error('the download does not match its checksum');
  }
  throw new Error(`the repository has no ${WEIGHTS_FILE_NAME}`);
}

/** The first line of the innermost message. `@huggingface/hub` also rejects with strings. */
export const getFailureReason = (error: Error | string): string =>
  (typeof error === 'string' ? error : (error.cause as Error)?.message || error.message).split(
    '\n',
  )[0];

/** The error has no `cause`, because that may hold request headers or a signed URL. */
export const createDownloadError = (repo: string, reason: string): Error =>
  new SegError(
    'SEG_FILE_ACCESS',
    `Cannot get the ImageNet weights ${repo} from the Hugging Face hub (${reason}). ` +
      'Pass a copy of its model.safetensors with --encoder-weights FILE, or start from random ' +
      'weights with --no-pretrained.',
  );
