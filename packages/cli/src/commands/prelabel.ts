import { counted } from '@seg/data';
import { prelabel, problemList, type Drafter, type PrelabelOptions } from '@seg/data/node';
import { assertFlagsUnset, type Printing } from '../common-options.js';
import { note, print } from '../output.js';
import { counting } from '../progress.js';
import type { SegmenterArguments } from '../segmenter-argument.js';

type Options = PrelabelOptions & Printing & SegmenterArguments & { model?: string };

/** TensorFlow loads only when a model is named. */
async function modelDrafter(path: string, options: Options): Promise<Drafter> {
  await (await import('../backend.js')).startBackend(options, { predicts: true, model: path });
  const { model, predict } = await (
    await import('../segmenter-argument.js')
  ).segmenterFrom(path, options);
  return { ...model.settings, draft: predict };
}

export async function run(inputs: string[], options: Options): Promise<void> {
  const { out, overwrite, format, every, radius, threshold } = options;
  const { define, resize, resizeFactor, tile, overlap, flip, flipVertical, scales } = options;
  if (options.model) assertFlagsUnset({ radius, threshold }, 'a model: it configures the filter');
  else
    assertFlagsUnset(
      { define, resize, resizeFactor, tile, overlap, flip, flipVertical, scales },
      'the filter: it requires --model',
    );
  const drafter = options.model ? await modelDrafter(options.model, options) : undefined;
  const result = await counting((onProgress) =>
    prelabel(inputs, { out, overwrite, format, every, radius, threshold, drafter, onProgress }),
  );
  if (result.kept.length)
    note(
      `Kept ${counted(result.kept.length, 'label file')} that a person may have written or corrected, such as ${result.kept[0].labels}.`,
    );
  print(
    options,
    result,
    `Drafted ${counted(result.drafts.length, 'photo')} in ${options.out}. Correct them before training.`,
  );
  if (result.failed.length)
    throw problemList(
      'These have no draft:',
      result.failed.map(({ reason }) => reason),
    );
}
