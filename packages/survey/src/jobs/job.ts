import { resolve } from 'node:path';
import { withFileErrorContext, type OutputDirectory } from '@seg/core/node';
import { isVideo } from '@seg/data/node';
import type { Model } from '@seg/models';
import type { ExportedModel, Inspector, Segmenter } from '@seg/predict';
import { hashOfFile, stampOf } from '../hash.js';
import type { Settings } from '../options.js';
import { getRecordFile } from '../output-names.js';
import { listRecordFiles, readRecord } from '../records.js';
import type { Result } from '../results.js';
import { createStagingArea, type StageFile } from '../staging.js';
import { predictPhoto } from './photo.js';

/** The work on one file, the same in this process and on a worker. */
export interface Job {
  model: string;
  input: string;
  out: string;
  name: string;
  settings: Settings;
  fingerprint: string;
}

export interface Tools {
  segmenter: Segmenter<Model | ExportedModel>;
  inspector?: Inspector;
  /** With the share of this file that is done. */
  onProgress?(share: number): void;
  stageFile: StageFile;
}

export type ModelTools = Omit<Tools, 'stageFile'>;

export const hasTiffExtension = (path: string): boolean => /\.(g?tiff?|btf)$/i.test(path);

/** The decoders of large TIFFs load only when one might come. */
export const openIfLarge = async (path: string, isMask?: boolean) =>
  hasTiffExtension(path)
    ? withFileErrorContext('read', path, async () =>
        (await import('../tiff/open.js')).openLargeTiff(path, isMask),
      )
    : undefined;

async function predictAny(job: Job, tools: Tools): Promise<Result> {
  if (isVideo(job.input)) return (await import('./video.js')).predictVideo(job, tools);
  const tiff = await openIfLarge(job.input);
  if (!tiff) return predictPhoto(job, tools);
  return (await import('./mosaic.js')).predictMosaic(job, tools, tiff).finally(tiff.close);
}

/** Earlier results stay until the new ones are complete, and then none of their files is left. */
export async function runJob(job: Job, tools: ModelTools, output: OutputDirectory): Promise<void> {
  const { input, name, fingerprint } = job;
  const claim = {
    name,
    input: resolve(input),
    stamp: await stampOf(input),
    hash: await hashOfFile(input),
    fingerprint,
  };
  const earlierFiles = await readRecord(output.path, name).then((record) =>
    record ? listRecordFiles(record) : [],
  );
  const { stagedFiles, stageFile } = createStagingArea(output);
  const result = await predictAny(job, { ...tools, stageFile });
  const files = new Set(stagedFiles.map((file) => file.name));
  const staleFiles = earlierFiles.filter((file) => !files.has(file));
  const recordFile = getRecordFile(name);
  await stageFile(recordFile, JSON.stringify({ ...claim, result }));
  // After a kill among the renames, this record has no result and lists every file to clean up.
  const pendingFiles = [...files, ...staleFiles];
  await output.write(recordFile, JSON.stringify({ ...claim, pendingFiles }));
  await output.remove(staleFiles);
  await output.commit(stagedFiles);
}
