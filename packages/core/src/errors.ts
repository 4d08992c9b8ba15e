export type ErrorCode =
  | 'SEG_UNKNOWN_OPTION'
  | 'SEG_INVALID_ARGUMENT'
  | 'SEG_INVALID_SHAPE'
  | 'SEG_INVALID_LABEL'
  | 'SEG_INVALID_MODEL'
  | 'SEG_UNSUPPORTED'
  | 'SEG_FILE_ACCESS'
  | 'SEG_OUTPUT_EXISTS'
  | 'SEG_OUTPUT_NOT_OWNED'
  | 'SEG_OUTPUT_LOCKED';

/** Every package has its own copy of this class, so use `hasErrorCode` rather than `instanceof`. */
export class SegError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Whether `error` has one of `codes`, which may also be system codes such as `ENOENT`. */
export const hasErrorCode = (error: unknown, ...codes: (ErrorCode | `E${string}`)[]): boolean =>
  codes.some((code) => (error as { code?: unknown } | undefined)?.code === code);
