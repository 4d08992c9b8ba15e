import { SegError } from '@seg/core';
import type { OutputDirectory } from '@seg/core/node';
import type { ClassInfo } from '../../classes.js';
import { pairFiles } from '../../layout/pair.js';
import { isPicture } from '../../layout/paths.js';
import { listFiles, readText } from '../files.js';
import { DESCRIPTION_NAME } from './incomplete-dataset.js';

/** The class names in the `dataset.json` of earlier drafts, or `undefined` for any other file. */
async function readDraftClassNames(output: OutputDirectory): Promise<string[] | undefined> {
  try {
    const { description, classes } = JSON.parse(await readText(output.getPath(DESCRIPTION_NAME)));
    const isOfDrafts =
      output.listRecordedFiles().includes(DESCRIPTION_NAME) ||
      /^Drafts made by a /.test(description);
    if (!isOfDrafts) return undefined;
    return classes.map((entry: string | ClassInfo) =>
      typeof entry === 'string' ? entry : entry.name,
    );
  } catch {
    return undefined;
  }
}

/**
 * Throws unless PNG drafts of `classes` can join what `output` holds: they never join a dataset
 * that is not one of drafts, nor masks whose labels mean other classes.
 *
 * @param isReplaced Whether this run replaces the mask of that name, provided that it is owned.
 * @returns The masks that must be deleted before `dataset.json` is replaced.
 */
export async function checkDraftDescription(
  output: OutputDirectory,
  classes: ClassInfo[],
  isReplaced: (maskName: string) => boolean,
): Promise<string[]> {
  const files = await listFiles(output.path);
  const maskNames = files.filter((name) => name.startsWith('masks/') && isPicture(name));
  const status = await output.getStatus(DESCRIPTION_NAME);
  const earlierNames = await readDraftClassNames(output);
  if (!earlierNames) {
    const recordedNames = new Set(output.listRecordedFiles());
    const foreignName = [
      ...files.filter((name) => /^dataset\.(json|ya?ml)$/i.test(name)),
      ...maskNames,
      ...pairFiles(files.filter(isPicture)).pairs.map(({ mask }) => mask),
    ].find((name) => !recordedNames.has(name));
    if (foreignName === undefined) return [];
    throw new SegError(
      'SEG_OUTPUT_NOT_OWNED',
      `${output.getPath(foreignName)} was not written by this command, and drafts are never mixed into another dataset. Choose another --out.`,
    );
  }
  const names = classes.map(({ name }) => name);
  // The user may have renamed the classes in an edited description, which is kept.
  const isCompatible =
    names.length === earlierNames.length &&
    (status === 'foreign' || names.every((name, index) => name === earlierNames[index]));
  if (isCompatible) return [];
  const ownedNames = new Set(await output.listOwnedFiles());
  if (status === 'owned' && maskNames.every((name) => ownedNames.has(name) && isReplaced(name)))
    return maskNames;
  throw new SegError(
    'SEG_OUTPUT_EXISTS',
    `${output.path} holds drafts of the classes ${earlierNames.join(', ')}, but the new drafts have ${names.join(', ')}. Choose another --out.`,
  );
}
