import { join } from 'node:path';
import { validateArgument, validateOptions } from '@seg/core';
import { classList, type ClassInfo } from '../classes.js';
import { IGNORE, type Mask } from '../image.js';
import { masksAmong } from '../layout/pair.js';
import { isPicture } from '../layout/paths.js';
import { decideEncoding } from '../masks/decide.js';
import { tally, type MaskEncoding } from '../masks/encoding.js';
import { strayProblem } from '../masks/strays.js';
import { summarizeMask, type NamedSummary } from '../masks/summary.js';
import { asTable } from '../match-classes.js';
import { eachFile } from './each-file.js';
import { listFiles, problemList } from './files.js';
import { readMaskClasses, readRawMask } from './mask-file.js';
import { MASK_OPTION_RULES, PATH_RULE } from './option-rules.js';
import type { DatasetOptions } from './options.js';
import { assertCompleteDataset } from './output/incomplete-dataset.js';
import { checkSameSize, labelsOf } from './sample-files.js';

export type MaskOptions = Pick<DatasetOptions, 'classes' | 'ignore'>;

export interface MaskPairs {
  classes: ClassInfo[];
  pairs: { name: string; load(): Promise<{ predicted: Mask; truth: Mask }> }[];
}

/** The masks at any depth of a folder, with a name that is the same for a prediction and its truth. */
export async function listMasks(folder: string): Promise<{ file: string; name: string }[]> {
  const files = await listFiles(folder);
  await assertCompleteDataset(folder, files);
  const masks = masksAmong(files.filter(isPicture));
  if (masks.length === 0) throw new Error(`${folder} holds no masks.`);
  return masks.map(({ file, path }) => ({ file: join(folder, file), name: path }));
}

async function inspectMask(file: string) {
  const mask = await readRawMask(file);
  return { ...summarizeMask(mask), file, width: mask.width, height: mask.height };
}

const readMask = async (file: string, encoding: MaskEncoding): Promise<Mask> =>
  labelsOf(file, await readRawMask(file), encoding);

/** Masks that we wrote hold labels, whatever values their classes had in training. */
export function encodingOfMasks(
  masks: NamedSummary[],
  { classes, ignore }: MaskOptions,
  carried?: ClassInfo[],
): MaskEncoding {
  const table = carried?.map(({ name, color }) => ({ name, color })) ?? asTable(classes);
  const ignored = [ignore ?? [], carried ? IGNORE : []].flat();
  const encoding = decideEncoding(masks, { table, ignore: ignored, palette: carried && 'index' });
  const problems = masks.flatMap((mask) => {
    const { strays } = tally(mask, encoding);
    return strays.length ? strayProblem(mask.file, strays, encoding).message : [];
  });
  if (problems.length) throw problemList('Some masks hold values of no class:', problems);
  return encoding;
}

async function masksByName(folder: string, problems: string[]): Promise<Map<string, string>> {
  const masks = new Map<string, string>();
  for (const { file, name } of await listMasks(folder)) {
    if (masks.has(name)) problems.push(`${masks.get(name)} and ${file} have one name.`);
    masks.set(name, file);
  }
  return masks;
}

async function encodingsOf(
  sides: NamedSummary[][],
  { classes, ignore }: MaskOptions,
): Promise<MaskEncoding[]> {
  const carried = await Promise.all(sides.map(([{ file }]) => readMaskClasses(file)));
  const known = classes ?? carried[0] ?? carried[1];
  // White in a prediction is foreground even where the truth uses it for "not labelled".
  const ignored = [ignore === IGNORE || carried[0] ? undefined : ignore, ignore];
  const apart = sides.map((masks, at) =>
    encodingOfMasks(masks, { classes: known, ignore: ignored[at] }, carried[at]),
  );
  if (
    known !== undefined ||
    apart.every(({ classes: { length } }) => length === 2 && apart.some(isBlackAndWhite))
  )
    return apart;
  // Classes that are inferred from values must be inferred from both folders at once.
  const joint = encodingOfMasks(sides.flat(), { ignore });
  return [joint, joint];
}

const isBlackAndWhite = ({ labels, threshold }: MaskEncoding) =>
  Boolean(threshold) || labels.get(IGNORE) === 1;

/** Pairs two folders of masks by name. Each folder may have its own encoding. */
export async function openMaskFolders(
  predictedFolder: string,
  truthFolder: string,
  options: MaskOptions = {},
): Promise<MaskPairs> {
  validateArgument('openMaskFolders', 'predicted directory', predictedFolder, PATH_RULE);
  validateArgument('openMaskFolders', 'ground-truth directory', truthFolder, PATH_RULE);
  validateOptions('openMaskFolders', options, MASK_OPTION_RULES);
  const problems: string[] = [];
  const predicted = await masksByName(predictedFolder, problems);
  const truth = await masksByName(truthFolder, problems);
  async function inspect(name: string) {
    const [guess, actual] = [predicted.get(name), truth.get(name)];
    if (!guess) throw new Error(`${actual} has no prediction in ${predictedFolder}.`);
    if (!actual) throw new Error(`${guess} has no true mask in ${truthFolder}.`);
    const masks = await Promise.all([inspectMask(guess), inspectMask(actual)]);
    checkSameSize(guess, masks[0], actual, masks[1]);
    return masks;
  }
  const names = [...new Set([...truth.keys(), ...predicted.keys()])];
  const results = await eachFile(names, (name) =>
    inspect(name).catch(({ message }: Error) => message),
  );
  problems.push(...results.filter((result) => typeof result === 'string'));
  if (problems.length) throw problemList('The two folders of masks do not match:', problems);

  const found = results.filter((result) => typeof result !== 'string');
  const [guessed, labelled] = await encodingsOf(
    [0, 1].map((side) => found.map((masks) => masks[side])),
    options,
  );
  return {
    classes: options.classes ? classList(options.classes) : guessed.classes,
    pairs: found.map(([guess, actual]) => ({
      name: guess.file,
      load: async () => ({
        predicted: await readMask(guess.file, guessed),
        truth: await readMask(actual.file, labelled),
      }),
    })),
  };
}
