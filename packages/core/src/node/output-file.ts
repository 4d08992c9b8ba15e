import { basename, dirname, join } from 'node:path';
import { withOutputDirectory } from './open-output.js';
import type { FileContents } from './output-directory.js';

const MAX_OWNER_NAME_LENGTH = 60;

export interface OutputFileOptions {
  /** The command's name. Stored, so it must never change. */
  command: string;
  overwrite?: boolean;
  /** Whether a file that no manifest lists is the command's output, judged by its contents. */
  recognizeFile(path: string): Promise<boolean>;
}

/**
 * `withOutputDirectory` for a command that writes one file. It throws before `operation` starts if
 * `path` may not be replaced. Each file name has its own manifest and lock, so that commands with
 * different names can write to one directory concurrently.
 */
export function withOutputFile<Result>(
  path: string,
  { command, overwrite, recognizeFile }: OutputFileOptions,
  operation: (write: (contents: FileContents) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const name = basename(path);
  // Without a dot, the state directory does not match a search for the file's extension.
  const owner = `${command}-${name.replaceAll('.', '_').slice(0, MAX_OWNER_NAME_LENGTH)}`;
  const recognizeFiles = async (directory: string) =>
    (await recognizeFile(join(directory, name)).catch(() => false)) ? [name] : [];
  return withOutputDirectory(dirname(path), { owner, recognizeFiles }, async (output) => {
    await output.assertWritable([name], { overwrite });
    return operation((contents) => output.write(name, contents));
  });
}
