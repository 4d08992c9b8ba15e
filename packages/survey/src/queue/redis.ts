import type { Redis } from 'ioredis';

export const QUEUE_NAME = 'seg';
const TIMEOUT = 3000;

/** BullMQ and its client are an optional install. */
export async function importQueue() {
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch(
    (cause) => {
      throw new Error('A queue needs two more packages: npm install bullmq ioredis', { cause });
    },
  );
  return { Queue: bullmq.Queue, Worker: bullmq.Worker, Redis: ioredis.Redis };
}

/** Without any password. */
export function describeAddress(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname)
    throw new Error('A queue is an address such as redis://localhost:6379.');
  return `${url.protocol}//${url.host}${url.pathname}`;
}

/** Whether the server answered with an error, as opposed to being unreachable. */
export const isReplyError = (error: unknown): boolean => (error as Error)?.name === 'ReplyError';

/** Resolves to `undefined` if an ACL denies the command, or a managed service has removed it. */
export const ignoreDeniedCommand = <Result>(reply: Promise<Result>): Promise<Result | undefined> =>
  reply.catch((error: Error) =>
    isReplyError(error) && !/^(NOAUTH|WRONGPASS|DENIED|LOADING)/.test(error.message)
      ? undefined
      : Promise.reject(error),
  );

/** The options with which BullMQ uses a connection. */
interface ConnectionOptions {
  connection: Redis;
  skipVersionCheck: boolean;
}

/** Fails within seconds if Redis does not answer. A connection that is lost later is tried again `retries` times. */
export async function connect(address: string, retries: number): Promise<ConnectionOptions> {
  const shown = describeAddress(address);
  const { Redis: Client } = await importQueue();
  let [isStarted, reason] = [false, 'it does not answer'];
  const redis = new Client(address, {
    lazyConnect: true,
    enableReadyCheck: false,
    connectTimeout: TIMEOUT,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (isStarted && attempt <= retries ? 1000 : null),
  });
  redis.on(
    'error',
    ({ message, code }: NodeJS.ErrnoException) => (reason = message || code || reason),
  );
  const silence = new Promise((_, fail) => setTimeout(fail, TIMEOUT).unref());
  try {
    const info = redis.connect().then(() => ignoreDeniedCommand(redis.info('server')));
    const isInfoAllowed = (await Promise.race([info, silence])) !== undefined;
    // The ready check of a reconnection and BullMQ's version check both send INFO.
    redis.options.enableReadyCheck = isInfoAllowed;
    isStarted = true;
    return { connection: redis, skipVersionCheck: !isInfoAllowed };
  } catch (cause) {
    redis.disconnect();
    if (isReplyError(cause)) reason = (cause as Error).message;
    throw new Error(`Cannot reach Redis at ${shown}: ${reason.replace(/\.$/, '')}.`, { cause });
  }
}
