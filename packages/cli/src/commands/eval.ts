import type { DatasetOptions } from '@seg/data/node';
import type { ScorerOptions } from '@seg/metrics';
import { evaluate } from '@seg/predict';
import { startBackend } from '../backend.js';
import type { Printing } from '../common-options.js';
import { chooseSplit, noteWarnings, openDataFor } from '../data-argument.js';
import { note, print, scoreTable } from '../output.js';
import { counting } from '../progress.js';
import { segmenterFrom, type SegmenterArguments } from '../segmenter-argument.js';

interface Options extends Printing, SegmenterArguments, ScorerOptions, DatasetOptions {
  split?: string;
}

const NO_TEST_SPLIT: Record<string, string> = {
  val: 'There is no test split, so this scores val, which chose the checkpoint if it was trained here.',
  all: 'There is no test split, so this scores every photo. If the model was trained here, use --split val.',
};

export async function run(path: string, folder: string, options: Options): Promise<void> {
  const backend = await startBackend(options, { predicts: true, model: path });
  const segmenter = await segmenterFrom(path, options);
  const data = await openDataFor(segmenter.model.settings, folder, options);
  const [split, samples] = chooseSplit(data, options.split);
  if (!options.split && split !== 'test') note(NO_TEST_SPLIT[split]);
  const images = samples.items.length;
  note(`Scoring ${images} photos (${split}). Masks: ${data.encoding}.`);
  noteWarnings(data.warnings);
  const { tolerance, allMetrics } = options;
  const scores = await counting((onProgress) =>
    evaluate(segmenter, samples, { tolerance, allMetrics, onProgress }),
  );
  print(options, { ...scores, split, images, backend }, scoreTable(scores));
}
