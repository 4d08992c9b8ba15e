import { sendRequest } from './proxy.js';

const MAX_REDIRECTS = 20;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** The requests of one download. Only those to the hub's own origin carry the token. */
export class HubClient {
  /** The commit that the hub resolved the file from. A mirror may not report it. */
  commitHash?: string;
  readonly #origin: string;
  #token?: string;

  constructor(hubUrl: string, token?: string) {
    this.#origin = new URL(hubUrl).origin;
    this.#token = token;
  }

  readonly fetch: typeof fetch = async (input, init) => {
    let url = new URL(String(input));
    for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
      const response = await this.#send(url, init?.headers);
      const commitHash = response.headers.get('x-repo-commit') ?? '';
      if (/^[\da-f]{40}$/.test(commitHash)) this.commitHash ??= commitHash;
      if (response.ok) return response;

      await response.body?.cancel();
      const location = response.headers.get('location');
      if (!location || !REDIRECT_STATUSES.includes(response.status)) {
        // The body and the query may quote credentials.
        const hint = response.status === 401 ? '; check HF_TOKEN' : '';
        throw new Error(`HTTP status ${response.status} for ${url.origin}${url.pathname}${hint}`);
      }
      url = new URL(location, url);
    }
    throw new Error(`more than ${MAX_REDIRECTS} redirects`);
  };

  async #send(url: URL, requestHeaders?: HeadersInit): Promise<Response> {
    const headers = new Headers(requestHeaders);
    const isAuthenticated = this.#token !== undefined && url.origin === this.#origin;
    if (isAuthenticated) headers.set('authorization', `Bearer ${this.#token}`);
    const response = await sendRequest(url, headers);
    if (!isAuthenticated || response.status !== 401) return response;
    // The hub rejects an expired token even for public weights, which need none.
    await response.body?.cancel();
    this.#token = undefined;
    return this.#send(url, requestHeaders);
  }
}
