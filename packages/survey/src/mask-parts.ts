import { withFileErrorContext } from '@seg/core/node';
import { summarizeMask, type NamedSummary, type RawMask } from '@seg/data';
import { decodeMask, readMaskClasses, readRawMask } from '@seg/data/node';
import { openIfLarge } from './jobs/job.js';
import type { LargeTiff } from './tiff/open.js';
import { fillBoxes } from './tiff/slices.js';

/** Goes through a mask of any size some rows at a time. */
export async function readingParts<Result>(
  file: string,
  work: (parts: AsyncIterable<RawMask>, tiff?: LargeTiff) => Promise<Result>,
): Promise<Result> {
  const tiff = await openIfLarge(file, true);
  async function* parts(): AsyncGenerator<RawMask> {
    if (!tiff) return yield await readRawMask(file);
    for (let index = 0; index < tiff.slices.count; index++) {
      const { bytes, height, absent } = await tiff.slices.read(index);
      const { width } = tiff;
      const part = bytes
        ? await withFileErrorContext('read', file, () => decodeMask(bytes))
        : { width, height, values: new Uint8Array(width * height) };
      fillBoxes(part.values, width, absent, tiff.noData ?? 0);
      yield part;
    }
  }
  return work(parts(), tiff).finally(() => tiff?.close());
}

export async function inspectParts(file: string) {
  const summaries: NamedSummary[] = [];
  const noData = await readingParts(file, async (parts, tiff) => {
    for await (const part of parts) summaries.push({ ...summarizeMask(part), file });
    return tiff?.noData;
  });
  return { summaries, noData, carried: await readMaskClasses(file) };
}
