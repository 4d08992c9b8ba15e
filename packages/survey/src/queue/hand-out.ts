import { setTimeout as sleep } from 'node:timers/promises';
import { rules, validateArgument, validateOptions } from '@seg/core';
import { hashOf } from '../hash.js';
import {
  connect,
  describeAddress,
  ignoreDeniedCommand,
  importQueue,
  isReplyError,
  QUEUE_NAME,
} from './redis.js';

const POLL_MILLISECONDS = 250;
/** After this many polls in which no job was active or finished, no worker is taking jobs. */
const MAX_IDLE_POLLS = 4;
const RECONNECTS = 8;
const BULK = 1000;
/** What a run that was stopped never collected goes after this many seconds. */
const KEPT = { age: 24 * 3600 };

export interface HandOutOptions {
  onProgress?(done: number): void;
  /** Called if no worker is connected. */
  onWaiting?(): void;
}

/**
 * Hands jobs of one kind to workers, and waits until each is done or has failed. Gives the reason for
 * each that failed. A run that is started again finds its own jobs there, and adds none twice.
 */
export async function handOut<Job extends object>(
  address: string,
  kind: string,
  jobs: Job[],
  options: HandOutOptions = {},
): Promise<Map<Job, string>> {
  validateArgument('handOut', 'kind', kind, rules.string);
  validateArgument('handOut', 'jobs', jobs, rules.array(rules.object));
  validateOptions('handOut', options, { onProgress: rules.function, onWaiting: rules.function });
  const { onProgress, onWaiting } = options;
  const { Queue } = await importQueue();
  const { connection, skipVersionCheck } = await connect(address, RECONNECTS);
  const queue = new Queue(QUEUE_NAME, { connection, skipVersionCheck }).on('error', () => {});
  const pending = new Map(jobs.map((job) => [hashOf(kind, job), job]));
  const failures = new Map<Job, string>();
  const finished = async () =>
    (await queue.getRanges(['completed', 'failed'])).filter((id) => pending.has(id));

  async function add(): Promise<void> {
    const all = [...pending].map(([jobId, job]) => ({
      name: kind,
      data: job,
      opts: { jobId, removeOnComplete: KEPT, removeOnFail: KEPT },
    }));
    for (let from = 0; from < all.length; from += BULK)
      await queue.addBulk(all.slice(from, from + BULK));
  }

  try {
    for (const id of await finished()) await queue.remove(id);
    await add();
    const jobCount = pending.size;
    // Counting workers needs CLIENT LIST. Without it, they show only by the jobs that they take.
    let hasReportedWaiting = (await ignoreDeniedCommand(queue.getWorkersCount())) === 0;
    if (hasReportedWaiting) onWaiting?.();
    for (let idlePollCount = 0; pending.size;) {
      await sleep(POLL_MILLISECONDS);
      const isIdle = (await queue.getJobCountByTypes('waiting', 'active')) === 0;
      for (const id of await finished()) {
        const done = await queue.getJob(id);
        if (done && (await done.isFailed())) failures.set(pending.get(id)!, done.failedReason);
        pending.delete(id);
        await queue.remove(id);
      }
      if (!hasReportedWaiting && pending.size === jobCount) {
        idlePollCount = (await queue.getActiveCount()) ? 0 : idlePollCount + 1;
        hasReportedWaiting = idlePollCount === MAX_IDLE_POLLS;
        if (hasReportedWaiting) onWaiting?.();
      }
      // A Redis that was restarted has forgotten them.
      if (isIdle) await add();
      onProgress?.(jobs.length - pending.size);
    }
    return failures;
  } catch (cause) {
    if (isReplyError(cause)) {
      throw new Error(
        `Redis at ${describeAddress(address)} rejected a command: ${(cause as Error).message}`,
        { cause },
      );
    }
    if (connection.status === 'ready') throw cause;
    throw new Error(
      `Lost Redis at ${describeAddress(address)} (${(cause as Error).message}). Run this again to go on.`,
      { cause },
    );
  } finally {
    await queue.close().catch(() => {});
    connection.disconnect();
  }
}
