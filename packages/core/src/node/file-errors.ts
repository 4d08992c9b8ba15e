import { getSystemErrorMap } from 'node:util';
import { hasErrorCode, SegError } from '../errors.js';

/** Runs `operation`, and rethrows a failure as "Cannot `action` `path`: reason". */
export async function withFileErrorContext<Result>(
  action: string,
  path: string,
  operation: () => Promise<Result>,
): Promise<Result> {
  try {
    return await operation();
  } catch (cause) {
    if (hasErrorCode(cause, 'SEG_FILE_ACCESS', 'SEG_OUTPUT_NOT_OWNED', 'SEG_OUTPUT_LOCKED'))
      throw cause;
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message.trim().split('\n')[0];
    const sentence = reason.replace(/^It(?=s? )/, 'it').replace(/[.:]?$/, '.');
    throw new SegError('SEG_FILE_ACCESS', `Cannot ${action} ${path}: ${sentence}`, { cause });
  }
}

/** Resolves to `undefined` if `operation` rejects because its path does not exist. */
export const ignoreMissingFile = <Result>(
  operation: Promise<Result>,
): Promise<Result | undefined> =>
  operation.catch((error) => (hasErrorCode(error, 'ENOENT') ? undefined : Promise.reject(error)));
