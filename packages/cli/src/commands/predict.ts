import { join } from 'node:path';
import { counted } from '@seg/data';
import { problemList, readExtent } from '@seg/data/node';
import { survey, type Surveyed, type SurveyOptions } from '@seg/survey';
import type { Defining, Printing, Running } from '../common-options.js';
import { importDefinitions } from '../definitions.js';
import { omitCliOptions } from '../omit-cli-options.js';
import { columns, note, noteFiles, print } from '../output.js';
import { counting } from '../progress.js';

type Options = Printing & Defining & Running & SurveyOptions;

function describe(
  { images, failed, skipped, reprocessed, files: [report, ...tables] }: Surveyed,
  out: string,
): string {
  const kinds = {
    Masks: 'mask',
    Overlays: 'overlay',
    Frames: 'frames',
    Features: 'features',
    Probabilities: 'probabilities',
  } as const;
  const folders = Object.entries(kinds).flatMap(([name, key]) =>
    images.some((image) => image[key]?.length) ? [[`${name}:`, join(out, name.toLowerCase())]] : [],
  );
  const places = [
    ...folders,
    ...tables.map((table, at) => [at ? '' : 'Tables:', table]),
    ...(report ? [['Report:', report]] : []),
  ];
  const earlier = skipped ? `, skipping ${skipped} that an earlier run finished` : '';
  const others = reprocessed
    ? `, including ${reprocessed} of an earlier run that had to be predicted again`
    : '';
  return `Predicted ${images.length} of ${counted(images.length + failed.length, 'file')}${earlier}${others}.\n${columns(places, 2)}`;
}

/** About where TensorFlow's faster runs make up for its slower start. */
const [BRIEF_FILES, BRIEF_PIXELS] = [10, 2_500_000];

async function isBrief(inputs: string[]): Promise<boolean> {
  if (inputs.length > BRIEF_FILES) return false;
  // A folder, a video or a damaged photo has no size to read.
  const pixelsOf = (path: string) =>
    readExtent(path).then(
      ({ width, height }) => width * height,
      () => Infinity,
    );
  return (
    (await Promise.all(inputs.map(pixelsOf))).reduce((sum, pixels) => sum + pixels) <= BRIEF_PIXELS
  );
}

export async function run(model: string, inputs: string[], options: Options): Promise<void> {
  const backend = options.queue
    ? undefined
    : await (
        await import('../backend.js')
      ).startBackend(options, { predicts: true, model, isBrief: await isBrief(inputs) });
  const definitions = await importDefinitions(options.define);
  const onWaiting = () => note('Waiting for a worker: start one with seg worker.');
  const result = await counting((onProgress) =>
    survey(model, inputs, { ...omitCliOptions(options), definitions, onProgress, onWaiting }),
  );
  noteFiles(result.images.map(({ input, notes }) => ({ file: input, notes })));
  print(options, { ...result, backend }, describe(result, options.out));
  if (result.failed.length)
    throw problemList(
      'These files have no results:',
      result.failed.map(({ reason }) => reason),
    );
}
