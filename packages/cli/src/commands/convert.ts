import { join } from 'node:path';
import { counted } from '@seg/data';
import {
  convertDataset,
  extractFrames,
  isVideo,
  pickDatasetOptions,
  type ConvertOptions,
  type FrameOptions,
} from '@seg/data/node';
import { assertFlagsUnset, type Printing } from '../common-options.js';
import { noteWarnings } from '../data-argument.js';
import { note, print } from '../output.js';
import { counting } from '../progress.js';

export async function run(
  path: string,
  options: ConvertOptions & FrameOptions & Printing,
): Promise<void> {
  const { out, overwrite, every, tile, split, dropEmpty } = options;
  const datasetOptions = { ...pickDatasetOptions(options), tile, split, dropEmpty };
  if (isVideo(path)) {
    assertFlagsUnset(datasetOptions, 'a video, which has no labels yet');
    const frames = await extractFrames(path, { out, overwrite, every });
    return print(
      options,
      { frames },
      `Wrote ${counted(frames.length, 'frame')} to ${join(options.out, 'images')}`,
    );
  }
  assertFlagsUnset({ every }, 'a dataset');
  const result = await counting((onProgress) =>
    convertDataset(path, { ...datasetOptions, out, overwrite, onProgress }),
  );
  note(`Masks: ${result.encoding}.`);
  noteWarnings(result.warnings);
  const counts = Object.entries(result.splits).map(([name, count]) => `${count} ${name}`);
  const dropped = result.dropped ? `, and dropped ${result.dropped} that were empty` : '';
  print(
    options,
    result,
    `Wrote ${counts.join(', ') || 'no'} images with masks to ${options.out}${dropped}.`,
  );
}
