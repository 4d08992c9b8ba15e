import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import { createRule, rules, validateArgument, validateOptions, type OptionRules } from '@seg/core';
import { withFileErrorContext } from '@seg/core/node';
import type { Hosting } from '../jobs/tools.js';
import { HOSTING_RULES, PATH_RULE } from '../option-rules.js';
import { checkConfined } from './confine.js';
import type { TakerSetup } from './job-taker.js';
import { predictJobs } from './predict-jobs.js';
import { describeAddress } from './redis.js';

/** How a worker does the jobs that `handOut` gives under one name. */
export interface JobKind<Job> {
  describe(job: Job): string;
  /** All that it writes in. */
  folders(job: Job): string[];
  run(job: Job): Promise<void>;
  dispose?(): void;
}

export interface WorkerOptions extends Hosting {
  /** It writes only under this folder. */
  root: string;
  /** How long after this worker dies its job goes to another: 15 by default. */
  lockSeconds?: number;
  /** Kinds of job besides predicting, by name. */
  kinds?: Record<string, JobKind<never>>;
  /** With why it failed, if it did. */
  onJob?(input: string, reason?: string): void;
  /** When Redis is lost, for one. The worker goes on trying. */
  onTrouble?(message: string): void;
}

const isJobKind = (kind: Partial<JobKind<never>> | undefined): boolean =>
  [kind?.describe, kind?.folders, kind?.run].every(rules.function.test);

const OPTION_RULES: OptionRules<WorkerOptions> = {
  ...HOSTING_RULES,
  root: PATH_RULE,
  lockSeconds: rules.number({ above: 0 }),
  kinds: createRule(
    'an object whose values have the methods describe, folders and run',
    (value) => rules.object.test(value) && Object.values(value as object).every(isJobKind),
  ),
  onJob: rules.function,
  onTrouble: rules.function,
};

/** Takes a queue's jobs one at a time, on the backend in use. `close` lets the current one end. */
export async function startWorker(
  address: string,
  options: WorkerOptions,
): Promise<{ close(): Promise<void> }> {
  validateOptions('startWorker', options, OPTION_RULES);
  validateArgument('startWorker', 'root', options.root, PATH_RULE);
  describeAddress(address);
  const { lockSeconds = 15, onJob, onTrouble } = options;
  const root = await withFileErrorContext('work under', options.root, () => realpath(options.root));
  const kinds = new Map<string, JobKind<never>>(
    Object.entries({ ...options.kinds, predict: predictJobs(options) }),
  );

  /** Gives why it failed, if it did. */
  async function take(name: string, job: never): Promise<string | undefined> {
    let what = name;
    let reason: string | undefined;
    try {
      const kind = kinds.get(name);
      if (!kind) throw new Error(`This worker takes no jobs of the kind "${name}".`);
      what = kind.describe(job);
      await checkConfined(kind.folders(job), root);
      await kind.run(job);
    } catch (error) {
      reason = (error as Error).message;
    }
    onJob?.(what, reason);
    return reason;
  }

  const { port1: jobs, port2 } = new MessageChannel();
  const workerData: TakerSetup = { address, lockSeconds, jobs: port2 };
  // The parent's own flags, such as --input-type, do not all suit a thread.
  const taker = new Worker(new URL('./job-taker.js', import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv: [],
  });
  jobs.on('message', async ({ name, data }) =>
    jobs.postMessage((await take(name, data as never)) ?? ''),
  );
  taker.on('message', ({ trouble }) => trouble && onTrouble?.(trouble));
  await once(taker, 'message');

  async function close(): Promise<void> {
    taker.postMessage('close');
    await once(taker, 'exit');
    for (const kind of kinds.values()) kind.dispose?.();
  }
  return { close };
}
