import { stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { withFileErrorContext } from '@seg/core/node';
import type { SplitName } from '../../dataset.js';
import { indexFiles } from '../../layout/file-index.js';
import { findLists } from '../../layout/lists.js';
import { folderOf, followPath, isPicture } from '../../layout/paths.js';
import { readWords } from '../../layout/words.js';
import { tally } from '../../masks/encoding.js';
import { strayProblem } from '../../masks/strays.js';
import { fault, type Problem } from '../../problem.js';
import { listFiles } from '../files.js';
import type { DatasetOptions } from '../options.js';
import { assertCompleteDataset, isIncompleteDataset } from '../output/incomplete-dataset.js';
import type { Decoding, Reading } from '../sample-files.js';
import { encodingFor } from './classes.js';
import type { Context } from './context.js';
import { inspectAll, type Inspected } from './inspect.js';
import { findLeaks } from './leaks.js';
import { isManifestName, readManifest, type Manifest } from './manifest.js';
import { openMemory } from './memory.js';
import { findSources } from './sources.js';
import type { Members } from './splits.js';
import { findTable, isTableFile, readTable } from './tables.js';

export type Scanned = Inspected & { pixels: number[] };

/** All that is known of a dataset once each of its files has been decoded. */
export interface Scan {
  /** Absent if what the labels mean could not be decided. */
  decoding?: Decoding;
  samples: Scanned[];
  problems: Problem[];
}

/** A dataset is given by its folder, its own description, or one annotation file. */
async function locate(
  path: string,
): Promise<{ folder: string; manifest?: string; labels?: string }> {
  if ((await withFileErrorContext('read', path, () => stat(path))).isDirectory())
    return { folder: path };
  if (!/\.(json|ya?ml|xml)$/i.test(path))
    throw new Error(`${path} is a file, not a dataset's folder.`);
  const isDescription = /\.ya?ml$/i.test(path) || isManifestName(basename(path));
  if (isDescription) return { folder: dirname(path), manifest: basename(path) };
  const isInOwnFolder = readWords(basename(resolve(path, '..'))).lean > 0;
  const folder = join(dirname(path), isInOwnFolder ? '..' : '.');
  return { folder, labels: followPath('', relative(folder, path)) };
}

/** A folder with a description of its own, as `seg convert` writes, is another dataset. */
async function withoutNested(directory: string, files: string[]): Promise<string[]> {
  const nested = files
    .filter((file) => /\/dataset\.json$/.test(file))
    .map((file) => `${folderOf(file)}/`);
  const own = files.filter((file) => !nested.some((folder) => file.startsWith(folder)));
  const hasMasks = (folder: string) =>
    files.some((file) => file.startsWith(folder) && file.includes('/masks/'));
  for (const name of nested)
    if (!hasMasks(name) && !(await isIncompleteDataset(join(directory, name)))) return files;
  return own.some((file) => isPicture(file) || /\.json$/i.test(file)) ? own : files;
}

function statedMembers({ splits = {} }: Manifest): Members {
  const stated = Object.entries(splits).filter(
    ([, places]) => typeof places === 'string' || Array.isArray(places),
  );
  return new Map(
    stated.map(([split, places]) => [split as SplitName, [places as string | string[]].flat()]),
  );
}

export async function scanDataset(path: string, options: DatasetOptions): Promise<Scan> {
  const { folder, ...named } = await locate(path);
  // Both before and after the listing, which a conversion's commit may overlap at either end.
  await assertCompleteDataset(folder);
  const all = await withoutNested(folder, await listFiles(folder));
  await assertCompleteDataset(folder, all);
  const manifest = await readManifest(folder, all, named.manifest);
  const given = Object.entries({ masks: named.labels, ...options }).filter(
    ([, value]) => value !== undefined,
  );
  const settings: Context['settings'] = { ...manifest, ...Object.fromEntries(given) };
  const pictures = all.filter(isPicture);
  const index = indexFiles(pictures);
  const lists = findLists(all, index);
  const tables = all.filter((file) => !isPicture(file) && isTableFile(file, index));
  const known = new Set([
    ...[...lists.values()].flat(),
    ...tables.filter((file) => !/\.json$/i.test(file)),
  ]);
  const memory = await openMemory(folder);
  const context = {
    folder,
    files: all.filter((file) => !known.has(file)),
    pictures,
    index,
    settings,
    memory,
  };

  const found = await findSources(context, manifest.splits ? statedMembers(manifest) : lists);
  const reading: Reading = { folder, format: found.format, lineWidth: settings.lineWidth };
  const { samples, problems: failures } = await inspectAll(
    found.sources,
    reading,
    memory,
    options.onProgress,
  );
  await memory.save();
  const problems = [...found.problems, ...failures];
  const undecided = { samples: samples.map((sample) => ({ ...sample, pixels: [] })), problems };
  if (samples.length === 0) return undecided;

  try {
    const tableFile =
      options.classTable ?? (manifest.classTable && join(folder, manifest.classTable));
    const stated = manifest.classes ?? found.classes;
    const table = tableFile
      ? await readTable(tableFile)
      : stated
        ? { file: manifest.classes && manifest.file, entries: stated }
        : await findTable(folder, tables);
    const masks = samples.map(({ mask, source }) => ({
      ...mask,
      file: source.labels ?? source.image,
    }));
    const ignore = [options.ignore, manifest.ignore].filter((value) => value !== undefined);
    const encoding = encodingFor(
      masks,
      { table, classes: options.classes, ignore, palette: settings.palette },
      reading,
    );
    const tallied = samples.map((sample, at) => {
      const { pixels, strays } = tally(sample.mask, encoding);
      if (strays.length) problems.push(strayProblem(masks[at].file, strays, encoding));
      return { ...sample, pixels };
    });
    const deepest = samples.reduce((most, { bits = -1 }) => Math.max(most, bits), -1);
    const bits = settings.bits ?? (deepest < 0 ? undefined : deepest);
    return {
      decoding: { ...reading, encoding, bits },
      samples: tallied,
      problems: [...problems, ...findLeaks(samples)],
    };
  } catch (error) {
    return { ...undecided, problems: [...problems, fault((error as Error).message)] };
  }
}
