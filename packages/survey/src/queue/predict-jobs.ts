import { dirname, join } from 'node:path';
import { validateOptions } from '@seg/core';
import { joinOutputDirectory } from '@seg/core/node';
import { computeFingerprint } from '../hash.js';
import { runJob, type Job } from '../jobs/job.js';
import { loadTools, type Hosting } from '../jobs/tools.js';
import { SETTINGS_RULES } from '../option-rules.js';
import { settingsOf } from '../options.js';
import { PREDICT_OWNER, RESULT_DIRECTORIES } from '../output-names.js';
import { isFinished, readRecord } from '../records.js';
import { handOut, type HandOutOptions } from './hand-out.js';
import type { JobKind } from './worker.js';

type QueuedJob = Job & { overwrite?: boolean };

/** Returns the reason for each job that failed. */
export async function runJobsOnQueue(
  jobs: Job[],
  address: string,
  { overwrite, onProgress, onWaiting }: HandOutOptions & { overwrite?: boolean },
): Promise<Map<Job, string>> {
  const queued = jobs.map((job): QueuedJob => ({ ...job, overwrite }));
  const failures = await handOut(address, 'predict', queued, { onProgress, onWaiting });
  return new Map(
    jobs.flatMap((job, index) => {
      const reason = failures.get(queued[index]);
      if (reason === undefined) return [];
      return [[job, reason.includes(job.input) ? reason : `${job.input}: ${reason}`]];
    }),
  );
}

/** It keeps the last job's model loaded. */
export function predictJobs(hosting: Hosting): JobKind<QueuedJob> {
  let loaded: { fingerprint: string; tools: Awaited<ReturnType<typeof loadTools>> } | undefined;
  return {
    describe: ({ input }) => input,
    // The results of one name are files beside it, and folders of it.
    folders: ({ out, name }) => [
      // Not joined, which would hide a `..`.
      `${out}/${name}`,
      out,
      ...RESULT_DIRECTORIES.flatMap((directory) => [
        dirname(join(out, directory, name)),
        join(out, directory, name),
        join(out, directory, `${name}.tiles`),
      ]),
    ],
    async run(job) {
      const { model, fingerprint, out } = job;
      validateOptions('a predict job', job.settings, SETTINGS_RULES);
      const settings = settingsOf(job.settings);
      // A worker may have died between finishing this and saying so.
      const record = job.overwrite ? undefined : await readRecord(out, job.name);
      if (record?.fingerprint === fingerprint && isFinished(out, record)) return;
      if (loaded?.fingerprint !== fingerprint) {
        if ((await computeFingerprint(model, settings)) !== fingerprint)
          throw new Error(`${model} is not the model that this run began with.`);
        loaded?.tools.dispose();
        loaded = undefined;
        loaded = { fingerprint, tools: await loadTools(model, settings, hosting) };
      }
      const { tools } = loaded;
      await joinOutputDirectory(out, PREDICT_OWNER, (output) =>
        runJob({ ...job, settings }, tools, output),
      );
    },
    dispose: () => loaded?.tools.dispose(),
  };
}
