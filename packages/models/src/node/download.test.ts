import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { downloadWeights } from '@seg/models';
import envPaths from 'env-paths';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderOf } from '../../../../scripts/testing/files.js';
import { COMMIT_HASH, startHub } from '../../../../scripts/testing/hub.js';
import { startServer } from '../../../../scripts/testing/server.js';

const REPO = 'owner/encoder';
const TOKEN = 'hf_secretvalue';
// timm's files hold int64 tensors too.
const header = JSON.stringify({ w: { dtype: 'I64', shape: [1], data_offsets: [0, 8] } }).padEnd(64);
const WEIGHTS = Buffer.concat([
  new Uint8Array(BigUint64Array.of(64n).buffer),
  Buffer.from(header),
  new Uint8Array(BigInt64Array.of(-1n).buffer),
]);

const stubVariables = (variables) =>
  Object.entries(variables).forEach(([name, value]) => vi.stubEnv(name, value));
const expectWeights = async (options) =>
  expect(Buffer.from(await downloadWeights(REPO, options))).toEqual(WEIGHTS);
const getAuthorizations = ({ requests }) => requests.map(({ headers }) => headers.authorization);
const getSnapshotPath = (cacheDirectory) =>
  join(cacheDirectory, 'models--owner--encoder/snapshots', COMMIT_HASH, 'model.safetensors');

/** Everything that `console.error` would print for a failed download. */
const inspectFailure = () =>
  downloadWeights(REPO).then(expect.unreachable, (error) => inspect(error, { depth: null }));

function writeFile(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

describe('the cache', () => {
  test.for([
    [{}, '.cache/huggingface/hub'],
    [{ XDG_CACHE_HOME: '~/xdg' }, 'xdg/huggingface/hub'],
    [{ HF_HOME: '~/hf' }, 'hf/hub'],
    [{ HF_HOME: '~/hf', HUGGINGFACE_HUB_CACHE: '$HOME/old' }, 'old'],
    [{ HUGGINGFACE_HUB_CACHE: '~/old', HF_HUB_CACHE: '${HOME}/new' }, 'new'],
  ])('with %o is ~/%s, in the layout of huggingface_hub', async ([variables, directory]) => {
    const { homeDirectory, requests, sha256 } = await startHub(WEIGHTS);
    stubVariables(variables);
    await expectWeights();
    const repoDirectory = join(homeDirectory, directory, 'models--owner--encoder');
    expect(readFileSync(join(repoDirectory, 'refs/main'), 'utf8')).toBe(COMMIT_HASH);
    expect(readFileSync(join(repoDirectory, 'blobs', sha256))).toEqual(WEIGHTS);
    expect(readFileSync(getSnapshotPath(join(homeDirectory, directory)))).toEqual(WEIGHTS);
    await expectWeights();
    expect(requests).toHaveLength(2);
  });

  test.for(['symbolic link', 'copy'])("reuses Python's snapshot: a %s", async (kind) => {
    const { requests, sha256 } = await startHub(WEIGHTS);
    const directory = await folderOf({
      'models--owner--encoder/refs/main': COMMIT_HASH,
      [`models--owner--encoder/blobs/${sha256}`]: WEIGHTS,
    });
    const snapshotPath = getSnapshotPath(directory);
    mkdirSync(dirname(snapshotPath), { recursive: true });
    if (kind === 'copy') writeFileSync(snapshotPath, WEIGHTS);
    else symlinkSync(`../../blobs/${sha256}`, snapshotPath);
    stubVariables({ HF_HUB_CACHE: directory, HF_HUB_OFFLINE: '1' });
    await expectWeights();
    expect(requests).toEqual([]);
  });

  test("reads seg's own cache, and falls back to it when HF_HOME is not writable", async () => {
    const { requests } = await startHub(WEIGHTS);
    vi.stubEnv('HF_HOME', join(await folderOf({ file: '' }), 'file'));
    // On macOS, no variable redirects this directory.
    const cachedPath = join(envPaths('seg', { suffix: '' }).cache, `${REPO}.safetensors`);
    onTestFinished(() => rmSync(cachedPath, { force: true }));
    await expectWeights();
    expect(readFileSync(cachedPath)).toEqual(WEIGHTS);
    stubVariables({ HF_HOME: undefined, HF_HUB_OFFLINE: '1' });
    await expectWeights();
    expect(requests).toHaveLength(2);
  });

  test('replaces a corrupt blob, and a truncated file in cacheFolder', async () => {
    const { homeDirectory } = await startHub(WEIGHTS);
    await expectWeights();
    const snapshotPath = getSnapshotPath(join(homeDirectory, '.cache/huggingface/hub'));
    writeFileSync(snapshotPath, WEIGHTS.with(-1, 0));
    await expectWeights();
    expect(readFileSync(snapshotPath)).toEqual(WEIGHTS);

    const cacheFolder = await folderOf({ [`${REPO}.safetensors`]: WEIGHTS.subarray(0, -4) });
    await expectWeights({ cacheFolder });
    expect(readFileSync(join(cacheFolder, `${REPO}.safetensors`))).toEqual(WEIGHTS);
  });

  test('holds concurrent downloads from a mirror that reports no commit', async () => {
    await startHub(
      WEIGHTS,
      ({ url }, response) => url.includes('/resolve/') && response.end(WEIGHTS),
    );
    await Promise.all([expectWeights(), expectWeights()]);
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    await expectWeights();
  });

  test('cannot be left through the repository name', async () => {
    const { homeDirectory } = await startHub(WEIGHTS);
    const cacheFolder = join(homeDirectory, 'cache');
    await expect(downloadWeights('../escaped', { cacheFolder })).rejects.toThrow('Invalid repo');
    expect(existsSync(join(homeDirectory, 'escaped.safetensors'))).toBe(false);
  });
});

describe('HF_HUB_OFFLINE', () => {
  test.for(['1', 'true', 'ON', 'Yes'])('=%s sends no request', async (value) => {
    const { requests } = await startHub(WEIGHTS);
    vi.stubEnv('HF_HUB_OFFLINE', value);
    await expect(downloadWeights(REPO)).rejects.toThrow(/owner\/encoder.*HF_HUB_OFFLINE is set/);
    expect(requests).toEqual([]);
  });

  test.for(['0', 'false', ''])('=%s downloads', async (value) => {
    await startHub(WEIGHTS);
    vi.stubEnv('HF_HUB_OFFLINE', value);
    await expectWeights();
  });
});

describe('the token', () => {
  test.for([
    [{ HF_TOKEN: ' variable\n', HUGGING_FACE_HUB_TOKEN: 'legacy' }, 'Bearer variable'],
    [{ HF_TOKEN: '', HUGGING_FACE_HUB_TOKEN: 'legacy' }, 'Bearer legacy'],
    [{}, 'Bearer login'],
    [{ HF_TOKEN_PATH: '~/other-token' }, 'Bearer other'],
    [{ HF_HOME: '~/empty' }, undefined],
    [{ HF_TOKEN: 'variable', HF_HUB_DISABLE_IMPLICIT_TOKEN: '1' }, undefined],
  ])('with %o is %s', async ([variables, expected]) => {
    const hub = await startHub(WEIGHTS);
    writeFile(join(hub.homeDirectory, '.cache/huggingface/token'), 'login\r\n');
    writeFile(join(hub.homeDirectory, 'other-token'), 'other');
    stubVariables(variables);
    await expectWeights();
    expect(getAuthorizations(hub)).toEqual([expected, expected]);
  });

  test.for(['direct', 'proxied'])('follows a %s redirect only within the origin', async (route) => {
    const storage = await startServer((request, response) => response.end(WEIGHTS));
    const hub = await startHub(WEIGHTS, ({ url }, response) => {
      const location = url.startsWith('/renamed') ? storage.url : '/renamed';
      return !url.startsWith('/api/') && response.writeHead(302, { location }).end();
    });
    vi.stubEnv('HF_TOKEN', TOKEN);
    if (route === 'proxied') vi.stubEnv('HTTP_PROXY', (await startProxy()).url);
    await expectWeights();
    expect(getAuthorizations(hub)).toEqual(Array(3).fill(`Bearer ${TOKEN}`));
    expect(getAuthorizations(storage)).toEqual([undefined]);
  });

  test('is not needed for public weights after it expires', async () => {
    await startHub(
      WEIGHTS,
      ({ headers }, response) => headers.authorization && response.writeHead(401).end(),
    );
    vi.stubEnv('HF_TOKEN', TOKEN);
    await expectWeights();
  });

  test.for([TOKEN, `${TOKEN}\u2026`])('is in no error: %s', async (token) => {
    await startHub(WEIGHTS, ({ headers }, response) =>
      response
        .writeHead(403, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error: headers.authorization })),
    );
    vi.stubEnv('HF_TOKEN', token);
    const output = await inspectFailure();
    expect(output).toContain(REPO);
    expect(output).not.toContain(TOKEN);
  });
});

/** A forward proxy for loopback URLs. It records each tunnel request, and rejects it. */
async function startProxy() {
  const proxy = await startServer(({ url, headers }, response) =>
    get(url, { headers, host: '127.0.0.1', agent: false }, (upstream) =>
      upstream.pipe(response.writeHead(upstream.statusCode, upstream.headers)),
    ),
  );
  proxy.server.on('connect', ({ url, headers }, socket) => {
    proxy.requests.push({ url, headers });
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  return proxy;
}

describe('the proxy', () => {
  test.for([
    ['HTTP_PROXY', 'http://'],
    ['http_proxy', ''],
    ['ALL_PROXY', 'http://'],
  ])("in %s carries the download, and not the program's own requests", async ([name, scheme]) => {
    const [hub, proxy] = [await startHub(WEIGHTS), await startProxy()];
    vi.stubEnv(name, `${scheme}127.0.0.1:${proxy.port}`);
    await expectWeights();
    await (await fetch(hub.url)).arrayBuffer();
    expect([proxy.requests.length, hub.requests.length]).toEqual([2, 3]);
  });

  test.for([
    ['NO_PROXY', 'example.com, 127.0.0.1', 0],
    ['no_proxy', '*', 0],
    ['no_proxy', 'example.com', 2],
  ])('with %s=%s gets %i requests', async ([name, value, requestCount]) => {
    await startHub(WEIGHTS);
    const proxy = await startProxy();
    stubVariables({ HTTP_PROXY: proxy.url, [name]: value });
    await expectWeights();
    expect(proxy.requests).toHaveLength(requestCount);
  });

  test.for(['HTTPS_PROXY', 'https_proxy'])(
    'in %s tunnels HTTPS, with its password',
    async (name) => {
      const [hub, proxy] = [await startHub(WEIGHTS), await startProxy()];
      stubVariables({
        HF_ENDPOINT: `https://127.0.0.1:${hub.port}`,
        HF_TOKEN: TOKEN,
        [name]: `http://user:secretvalue@127.0.0.1:${proxy.port}`,
      });
      const output = await inspectFailure();
      expect(output).toContain('407');
      expect(output).not.toContain('secretvalue');
      expect(proxy.requests).toMatchObject([
        {
          url: `127.0.0.1:${hub.port}`,
          headers: { 'proxy-authorization': `Basic ${btoa('user:secretvalue')}` },
        },
      ]);
      expect(getAuthorizations(proxy)).toEqual([undefined]);
    },
  );

  test.for(['stalls', 'disconnects'])(
    'that %s during the body fails the download',
    async (fault) => {
      await startHub(WEIGHTS);
      const proxy = await startServer((request, response) =>
        response.write('[', () => fault === 'disconnects' && response.destroy()),
      );
      stubVariables({ HTTP_PROXY: proxy.url, HF_HUB_DOWNLOAD_TIMEOUT: '0.1' });
      await expect(downloadWeights(REPO)).rejects.toThrow('Cannot get the ImageNet weights');
    },
  );
});
