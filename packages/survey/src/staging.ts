import type { FileContents, OutputDirectory, StagedFile } from '@seg/core/node';

/** Writes a file of the output directory. It stays hidden until its whole group is committed. */
export type StageFile = (name: string, contents: FileContents) => Promise<void>;

/** Collects a group of files that are committed together. */
export function createStagingArea(output: OutputDirectory) {
  const stagedFiles: StagedFile[] = [];
  const stageFile: StageFile = async (name, contents) =>
    void stagedFiles.push(await output.stage(name, contents));
  return { stagedFiles, stageFile };
}
