import { once } from 'node:events';
import { startWorker, type WorkerOptions } from '@seg/survey';
import { startBackend } from '../backend.js';
import type { Defining, Printing, Running } from '../common-options.js';
import { trialJobs } from '../compare/job.js';
import { importDefinitions } from '../definitions.js';
import { note, print } from '../output.js';

type Options = WorkerOptions & Printing & Defining & Running & { queue: string };

export async function run(options: Options): Promise<void> {
  await startBackend(options, { predicts: options.backend === 'onnx' });
  const counts = { done: 0, failed: 0 };
  let lastTrouble = '';
  const worker = await startWorker(options.queue, {
    root: options.root,
    lockSeconds: options.lockSeconds,
    eager: options.eager,
    definitions: await importDefinitions(options.define),
    kinds: { trial: trialJobs(options) },
    onJob(input, reason) {
      counts[reason ? 'failed' : 'done']++;
      note(reason ? `failed: ${reason}` : `done: ${input}`);
    },
    onTrouble: (message) => message !== lastTrouble && note(`warning: ${(lastTrouble = message)}`),
  });
  note(`Taking jobs, and writing under ${options.root}. Ctrl-C stops after the current one.`);
  const listening = new AbortController();
  await Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal, listening)));
  // A second signal then ends the process at once.
  listening.abort();
  await worker.close();
  print(options, counts, `Did ${counts.done} jobs; ${counts.failed} failed.`);
}
