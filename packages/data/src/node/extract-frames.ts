import { basename } from 'node:path';
import { SegError, validateArgument, validateOptions } from '@seg/core';
import { withOutputDirectory, type OutputDirectory, type StagedFile } from '@seg/core/node';
import { stemOf, withoutExtension } from '../layout/paths.js';
import { listFiles } from './files.js';
import { encodeJpeg } from './image-file.js';
import { namedFrames, stripFrameNumber } from './inputs.js';
import { FRAME_OPTION_RULES, PATH_RULE } from './option-rules.js';
import { hasContents } from './output/compare-file.js';

export interface FrameOptions {
  out: string;
  /** Seconds between frames: 1 by default, and 0 for all. */
  every?: number;
  /** Replace what an earlier run wrote. No other file is ever replaced. */
  overwrite?: boolean;
}

/** For each stem, a file outside `images/*.jpg`, such as the mask or LabelMe file of that frame. */
async function findLabelFiles({ path }: OutputDirectory): Promise<Map<string, string>> {
  const names = (await listFiles(path)).filter((name) => !/^images\/[^/]+\.jpg$/.test(name));
  return new Map(names.map((name) => [stemOf(name), name]));
}

async function writeFrames(
  output: OutputDirectory,
  path: string,
  { every, overwrite }: FrameOptions,
): Promise<string[]> {
  const videoName = withoutExtension(basename(path)).replace(/^\./, '_');
  const earlierNames = (await output.listOwnedFiles()).filter(
    (name) => stripFrameNumber(stemOf(name)) === videoName,
  );
  await output.assertWritable(earlierNames, { overwrite });
  const labelFiles = await findLabelFiles(output);
  const names = new Set<string>();
  const files: StagedFile[] = [];
  for await (const frame of namedFrames({ path, name: videoName }, every)) {
    const name = `images/${frame.name}.jpg`;
    const bytes = await encodeJpeg(frame.image, 95);
    names.add(name);
    // This also accepts the frames of a release that wrote no manifest.
    if (await hasContents(output.getPath(name), bytes)) continue;
    const labelName = labelFiles.get(frame.name);
    if (labelName && (await output.getStatus(name)) === 'owned') {
      throw new SegError(
        'SEG_OUTPUT_NOT_OWNED',
        `${output.getPath(labelName)} labels ${name}, so that is not replaced by a different frame. Choose another --out.`,
      );
    }
    files.push(await output.stage(name, bytes));
  }
  await output.commit(files);
  await output.remove(
    earlierNames.filter((name) => !names.has(name) && !labelFiles.has(stemOf(name))),
  );
  return [...names].map((name) => output.getPath(name));
}

/**
 * Saves a video's frames as `images/<name>_<frame>.jpg`, ready to be labelled. Gives their paths.
 * `overwrite` removes the video's earlier frames, except those that have a label file.
 */
export async function extractFrames(path: string, options: FrameOptions): Promise<string[]> {
  validateArgument('extractFrames', 'path', path, PATH_RULE);
  validateOptions('extractFrames', options, FRAME_OPTION_RULES);
  validateArgument('extractFrames', 'out', options.out, PATH_RULE);
  return withOutputDirectory(options.out, { owner: 'convert-video' }, (output) =>
    writeFrames(output, path, options),
  );
}
