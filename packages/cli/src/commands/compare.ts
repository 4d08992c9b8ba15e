import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { useBackend } from '@seg/backend';
import { counted } from '@seg/data';
import { problemList, type FolderDataset } from '@seg/data/node';
import { checkTrial, clearTrial, withComparisonDirectory } from '@seg/train/compare';
import type { ComparisonWriter } from '@seg/train/compare';
import { startBackend } from '../backend.js';
import type { Printing, Running } from '../common-options.js';
import { readGrid } from '../compare/grid.js';
import { refuseCode, runJob, type TrialJob } from '../compare/job.js';
import { budgetIn, hasLegacyRuns, planVariants, refuseChanged } from '../compare/plan.js';
import { chooseSplit, noteWarnings, openData } from '../data-argument.js';
import { listInputFiles } from '../model-sources.js';
import { columns, note, print } from '../output.js';
import { counting, progressBar } from '../progress.js';
import { stopOnSignals } from '../signals.js';
import { describeBudget, showDownload, showTraining } from '../train-progress.js';
import { withRecipes } from '../train-config.js';
import type { TrainConfig } from '../train-options.js';

interface Options extends TrainConfig, Printing, Running {
  out: string;
  overwrite?: boolean;
  seeds?: number[];
  split?: string;
  tolerance?: number;
  queue?: string;
}

type Failures = Map<TrialJob, string>;

async function inProcess(
  jobs: TrialJob[],
  data: FolderDataset,
  { eager }: Running,
): Promise<Failures> {
  const failures: Failures = new Map();
  const bar = progressBar();
  const signal = stopOnSignals(() => {
    bar.stop();
    note('Saving a checkpoint. Run this again to go on.');
  });
  for (const [at, job] of jobs.entries()) {
    if (signal.aborted) break;
    note(`\nRun ${at + 1} of ${jobs.length}: ${job.title}`);
    await runJob(job, data, {
      eager,
      signal,
      onDownload: showDownload(),
      callbacks: [showTraining(bar)],
    })
      .catch(({ message }: Error) => failures.set(job, message))
      .finally(bar.stop);
  }
  return failures;
}

async function onQueue(jobs: TrialJob[], address: string): Promise<Failures> {
  for (const { config } of jobs) refuseCode(config);
  const { handOut } = await import('@seg/survey');
  const onWaiting = () => note('Waiting for a worker: start one with seg worker.');
  return counting((onProgress) =>
    handOut(address, 'trial', jobs, {
      onWaiting,
      onProgress: (done) => onProgress(done, jobs.length),
    }),
  );
}

async function compareVariants(
  path: string,
  folder: string,
  options: Options,
  writeComparison: ComparisonWriter,
): Promise<void> {
  const { out, overwrite, queue } = options;
  const grid = await readGrid(path);
  const shared = withRecipes(grid.shared, options);
  const { seeds = grid.seeds ?? [shared.seed ?? 0], tolerance = grid.tolerance } = options;
  const budget = describeBudget(budgetIn(shared));
  // With a queue, networks are only built here, to check them.
  await (queue ? useBackend((await import('@seg/backend/wasm')).wasm()) : startBackend(options));
  const data = await openData(folder, shared);
  noteWarnings(data.warnings);
  const [split, scored] = chooseSplit(data, options.split ?? (data.splits.test ? 'test' : 'val'));

  const isLegacy = !overwrite && (await hasLegacyRuns(out));
  const variants = await planVariants(grid.variants, data, { shared, seeds, out, isLegacy });
  const inputFiles = variants.flatMap(({ runs }) => listInputFiles(runs[0].config));
  const jobs: TrialJob[] = [];
  // Seed by seed, so that a comparison that is stopped early has every variant.
  for (const at of seeds.keys()) {
    for (const { name, runs } of variants) {
      const { seed, ...run } = runs[at];
      if (!overwrite) await refuseChanged(runs[at]);
      const trialOptions = { out: run.out, digests: run.digests, scored, tolerance };
      if (await checkTrial(data, { ...trialOptions, overwrite, inputFiles })) continue;
      jobs.push({
        ...run,
        title: `${name}, seed ${seed}`,
        data: resolve(folder),
        split,
        tolerance,
      });
    }
  }
  // Nothing is deleted until every run directory has passed its check.
  if (overwrite) for (const job of jobs) await clearTrial(job.out);
  const skipped = variants.length * seeds.length - jobs.length;
  if (skipped) note(`Keeping ${counted(skipped, 'finished run')}.`);
  const failures = await (queue ? onQueue(jobs, queue) : inProcess(jobs, data, options));

  const chose = split === 'val' ? ', which also chose its checkpoint' : '';
  const allowed = tolerance ? ` F1 allows ${tolerance} px.` : '';
  const { table, ...comparison } = await writeComparison(variants, {
    ...{ scored, tolerance, classes: data.classes },
    title: grid.title ?? parse(path).name,
    conditions: `Each run had ${budget} on ${folder}, and was scored on ${counted(scored.items.length, `${split} photo`)}${chose}.${allowed}`,
  });
  const failed = [...failures].map(([{ title }, reason]) => `${title}: ${reason}`);
  const { html, markdown, csv } = comparison.files;
  const places = columns(
    [
      ['Report:', html],
      ['Tables:', markdown],
      ['', csv],
    ],
    2,
  );
  print(options, { ...comparison, split, skipped, failed }, `${table}\n\n${places}`);
  if (failed.length) throw problemList('These runs have no results:', failed);
}

export function run(path: string, dataDirectory: string, options: Options): Promise<void> {
  const { out } = options;
  // Reports can be written again from their runs, so they need --overwrite only if those are gone.
  const overwrite = Boolean(options.overwrite) || existsSync(join(out, 'runs'));
  return withComparisonDirectory({ out, overwrite }, (write) =>
    compareVariants(path, dataDirectory, options, write),
  );
}
