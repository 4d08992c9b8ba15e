import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Extent } from '../../image.js';
import { summarizeMask, type MaskSummary } from '../../masks/summary.js';
import { bitsUsed, channelsOf } from '../../raster.js';
import { brief, counted, fault, warning, type Problem } from '../../problem.js';
import { eachFile, type OnProgress } from '../each-file.js';
import { isSameSize, readFiles, type Reading, type Source } from '../sample-files.js';
import type { Memory } from './memory.js';

/** What one decoding of a photo and its labels showed. */
interface Inspection extends Extent {
  channels: number;
  bits?: number;
  /** Of its pixels. */
  hash: string;
  /** If EXIF turns the photo: which way up its labels' size fits. */
  fits?: 'upright' | 'stored' | 'either';
  mask: MaskSummary;
  skipped?: string[];
}

export type Inspected = Inspection & { source: Source };

async function inspect(source: Source, reading: Reading): Promise<Inspection> {
  const { photo, mask, skipped } = await readFiles(source, reading);
  const { width, height, orientation } = photo;
  const isTelling = orientation >= 5 && width !== height;
  return {
    width,
    height,
    channels: channelsOf(photo),
    bits: bitsUsed(photo),
    hash: createHash('sha1').update(`${width}`).update(photo.data).digest('base64').slice(0, 16),
    fits:
      orientation === 1
        ? undefined
        : !isTelling
          ? 'either'
          : isSameSize(mask, photo)
            ? 'upright'
            : 'stored',
    mask: summarizeMask(mask),
    skipped: skipped?.length ? [...new Set(skipped)] : undefined,
  };
}

/** Some tools label a photo as it is stored. Where a size cannot show that, the other photos decide. */
function settleTurns(samples: Inspected[]): Problem[] {
  const byFit = Map.groupBy(samples, ({ fits }) => fits);
  const [stored, upright, open = []] = (['stored', 'upright', 'either'] as const).map((fits) =>
    byFit.get(fits),
  );
  if (!stored) return [];
  for (const { source } of upright ? stored : [...stored, ...open]) source.isStoredWay = true;
  if (!upright) return [];
  return open.map(({ source: { image } }) =>
    fault(
      `EXIF turns ${image}, and its labels could be either way up: those of ${stored[0].source.image} were drawn ` +
        `before turning, and those of ${upright[0].source.image} after. Save the photo upright.`,
      image,
    ),
  );
}

function oddChannels(samples: Inspected[]): Problem[] {
  const [usual, ...others] = [...Map.groupBy(samples, ({ channels }) => channels).values()].sort(
    (a, b) => b.length - a.length,
  );
  return others
    .flat()
    .map(({ source: { image }, channels }) =>
      fault(
        `${image} has ${channels} bands, but ${usual[0].source.image} has ${usual[0].channels}.`,
        image,
      ),
    );
}

function skippedShapes(samples: Inspected[]): Problem[] {
  const all = samples.flatMap(({ skipped = [], source }) =>
    skipped.map((kind) => ({ kind, source })),
  );
  return [...Map.groupBy(all, ({ kind }) => kind)].map(([kind, held]) =>
    warning(
      `Not drawn: each "${kind}", on ${counted(held.length, 'photo')} (${brief(
        held.map(({ source }) => source.image),
        3,
      )}).`,
      held[0].source.labels,
    ),
  );
}

/** Decodes each file that has changed since last time, and goes on past those that fail. */
export async function inspectAll(
  sources: Source[],
  reading: Reading,
  memory: Memory,
  onProgress?: OnProgress,
) {
  const purpose = `${reading.format} ${reading.lineWidth ?? ''}`;
  const results = await eachFile(
    sources,
    (source) =>
      memory
        .recall(purpose, [source.image, source.labels ?? []].flat(), () => inspect(source, reading))
        .then(
          (findings): Inspected => ({ ...findings, source }),
          ({ message }: Error) => {
            const isOfLabels =
              source.labels && message.includes(join(reading.folder, source.labels));
            return fault(message, isOfLabels ? source.labels : source.image);
          },
        ),
    onProgress,
  );
  const samples = results.filter((result) => 'source' in result);
  const failures = results.filter((result) => 'severity' in result);
  return {
    samples,
    problems: [
      ...failures,
      ...settleTurns(samples),
      ...oddChannels(samples),
      ...skippedShapes(samples),
    ],
  };
}
