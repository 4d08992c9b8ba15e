// Runs on a thread of its own, so that it renews a job's lock while inference blocks the main one.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { connect, importQueue, QUEUE_NAME } from './redis.js';

export interface TakerSetup {
  address: string;
  lockSeconds: number;
  /** Jobs go out on this, and come back as nothing or as why they failed. */
  jobs: import('node:worker_threads').MessagePort;
}

/** A file that kills this many workers is given up. */
const MOST_LOST_WORKERS = 3;

const { address, lockSeconds, jobs } = workerData as TakerSetup;
const { Worker } = await importQueue();
const connectionOptions = await connect(address, Infinity);

async function handOver({ name, data }: { name: string; data: unknown }): Promise<void> {
  jobs.postMessage({ name, data });
  const [reason] = await once(jobs, 'message');
  if (reason) throw new Error(reason);
}

const worker = new Worker(QUEUE_NAME, handOver, {
  ...connectionOptions,
  lockDuration: 1000 * lockSeconds,
  lockRenewTime: 250 * lockSeconds,
  stalledInterval: 250 * lockSeconds,
  maxStalledCount: MOST_LOST_WORKERS,
}).on('error', ({ message }) => parentPort!.postMessage({ trouble: message }));
await worker.waitUntilReady();
parentPort!.postMessage({});

await once(parentPort!, 'message');
await worker.close();
process.exit();
