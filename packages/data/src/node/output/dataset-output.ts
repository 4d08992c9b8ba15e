import { SegError } from '@seg/core';
import type { OutputDirectory, StagedFile } from '@seg/core/node';
import { indexFiles } from '../../layout/file-index.js';
import { findLists } from '../../layout/lists.js';
import { isPicture } from '../../layout/paths.js';
import { placeFiles } from '../../layout/place.js';
import { listFiles } from '../files.js';
import {
  DESCRIPTION_NAME,
  INCOMPLETE_DESCRIPTION,
  isIncompleteDataset,
} from './incomplete-dataset.js';

/** The files that a reader would take as part of a converted dataset in `directory`. */
async function listDatasetFiles(directory: string): Promise<string[]> {
  const files = await listFiles(directory);
  const images = files.filter(isPicture);
  return [
    ...files.filter((file) => /^dataset\.(json|ya?ml)$/i.test(file)),
    ...placeFiles(images, { images: 'images', masks: 'masks' }).map(({ file }) => file),
    ...[...findLists(files, indexFiles(images)).values()].flat(),
  ];
}

/** Throws if a file that the conversion does not own would become part of the dataset. */
async function assertNoForeignFiles(output: OutputDirectory): Promise<void> {
  const recordedNames = new Set(output.listRecordedFiles());
  const names = await listDatasetFiles(output.path);
  const foreignName = names.find((name) => !recordedNames.has(name));
  if (foreignName === undefined)
    return output.assertWritable([DESCRIPTION_NAME, ...names], { overwrite: true });
  throw new SegError(
    'SEG_OUTPUT_NOT_OWNED',
    `${output.getPath(foreignName)} was not written by this command, so it is never replaced or ` +
      'mixed into a converted dataset. Move it, or choose another --out.',
  );
}

/** Throws unless a dataset may be written. An interrupted commit is replaced without `overwrite`. */
export async function assertDatasetWritable(
  output: OutputDirectory,
  overwrite?: boolean,
): Promise<void> {
  await assertNoForeignFiles(output);
  if (!overwrite && !(await isIncompleteDataset(output.path)))
    await output.assertWritable(output.listRecordedFiles());
}

/**
 * Replaces the earlier dataset by `files`. From the first change to the last, `dataset.json` marks
 * the directory as incomplete, so no reader opens a mixture of the two.
 */
export async function commitDataset(
  output: OutputDirectory,
  files: StagedFile[],
  description: string,
): Promise<void> {
  const descriptionFile = await output.stage(DESCRIPTION_NAME, description);
  await assertNoForeignFiles(output);
  await output.write(DESCRIPTION_NAME, INCOMPLETE_DESCRIPTION);
  await output.remove(output.listRecordedFiles().filter((name) => name !== DESCRIPTION_NAME));
  await output.commit([...files, descriptionFile]);
}
