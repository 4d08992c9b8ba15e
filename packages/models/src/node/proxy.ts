import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import { getIdleTimeout } from './environment.js';

const readVariable = (name: string): string | undefined =>
  process.env[name] || process.env[name.toUpperCase()];

/** The proxy variable for the scheme of `url`, as a URL. As in Python, `host:port` means HTTP. */
function getProxyUrl({ protocol }: URL): string | undefined {
  const proxy = readVariable(`${protocol.slice(0, -1)}_proxy`) || readVariable('all_proxy');
  if (!proxy) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

/** `no_proxy` in Node's syntax, where only `.example.com` matches subdomains. In Python, `example.com` does too. */
const getBypassList = (): string =>
  (readVariable('no_proxy') ?? '')
    .split(',')
    .flatMap((entry) => (entry.trim() ? [entry.trim(), `.${entry.trim()}`] : []))
    .join(',');

/**
 * Sends one GET request, through the environment's proxy if it has one, and follows no redirect.
 * Node's `fetch` reads the proxy variables only through a process-wide setting.
 */
export async function sendRequest(url: URL, headers: Headers): Promise<Response> {
  const proxyUrl = getProxyUrl(url);
  if (!proxyUrl) return fetch(url, { headers, redirect: 'manual' });

  const { Agent, get } = url.protocol === 'https:' ? https : http;
  const timeout = getIdleTimeout();
  const proxyEnv = { http_proxy: proxyUrl, https_proxy: proxyUrl, no_proxy: getBypassList() };
  const request = get(url, {
    agent: new Agent({ proxyEnv, timeout }),
    headers: Object.fromEntries(headers),
  });
  request.setTimeout(timeout, () => request.destroy(new Error(`no data for ${timeout / 1000} s`)));
  // After the response has begun, its stream reports the failure.
  request.on('error', () => {});
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return new Response(Readable.toWeb(response) as ReadableStream, {
    status: response.statusCode,
    headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
  });
}
