// The variables of huggingface_hub's `constants.py`, with its precedence.
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { env } from 'node:process';
import { DEFAULT_HUB_URL } from '../pretrained/hub.js';

const DEFAULT_TIMEOUT_SECONDS = 300;

const isTruthy = (value = ''): boolean => /^(1|on|yes|true)$/i.test(value);

/** Expands `~`, `$NAME` and `${NAME}`. */
const expandPath = (path: string): string =>
  path
    .replace(/^~(?=$|[\\/])/, () => homedir())
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (match, bare, braced) => env[bare ?? braced] ?? match);

const getHomeDirectory = (): string =>
  env.HF_HOME || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');

export const getHubCacheDirectory = (): string =>
  expandPath(env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || `${getHomeDirectory()}/hub`);

export const getHubUrl = (): string => env.HF_ENDPOINT || DEFAULT_HUB_URL;

export const isOffline = (): boolean => isTruthy(env.HF_HUB_OFFLINE || env.TRANSFORMERS_OFFLINE);

/** How long a connection may be idle, in milliseconds. */
export function getIdleTimeout(): number {
  const seconds = Number(env.HF_HUB_DOWNLOAD_TIMEOUT);
  return Math.min(1000 * (seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS), 2 ** 31 - 1);
}

const cleanToken = (text = ''): string | undefined =>
  text.replace(/[\r\n]/g, '').trim() || undefined;

export async function readToken(): Promise<string | undefined> {
  if (isTruthy(env.HF_HUB_DISABLE_IMPLICIT_TOKEN)) return undefined;
  const tokenPath = expandPath(env.HF_TOKEN_PATH || `${getHomeDirectory()}/token`);
  return (
    cleanToken(env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN) ??
    cleanToken(await readFile(tokenPath, 'utf8').catch(() => ''))
  );
}
