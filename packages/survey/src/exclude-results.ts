import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { SegError } from '@seg/core';
import { eachFile, isInside, type Input } from '@seg/data/node';

const resolveLinks = (path: string): Promise<string> => realpath(path).catch(() => path);

/**
 * Removes a command's own results from its inputs, for an output directory inside an input
 * directory. Any other file stays an input, whatever its directory is named.
 *
 * @param paths The files and directories in which `inputs` were found. Each must keep one.
 * @param resultFiles Paths from `outputDirectory`.
 */
export async function excludeResults(
  inputs: Input[],
  paths: string[],
  outputDirectory: string,
  resultFiles: string[],
): Promise<Input[]> {
  if (resultFiles.length === 0) return inputs;
  const realDirectory = await resolveLinks(outputDirectory);
  const resultPaths = new Set(resultFiles.map((file) => join(realDirectory, file)));
  const realPaths = await eachFile(inputs, ({ path }) => resolveLinks(path));
  const remaining = inputs.filter((_, index) => !resultPaths.has(realPaths[index]));
  if (remaining.length === inputs.length) return inputs;
  const emptyPath = paths.find((path) => !remaining.some((input) => isInside(input.path, path)));
  if (emptyPath === undefined) return remaining;
  throw new SegError(
    'SEG_INVALID_ARGUMENT',
    `${emptyPath} has no inputs other than the results in ${outputDirectory}. Choose another --out.`,
  );
}
