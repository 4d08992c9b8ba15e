export { replaceFileAtomic, writeFileAtomic, type FileWriter } from './atomic-write.js';
export { ignoreMissingFile, withFileErrorContext } from './file-errors.js';
export { joinOutputDirectory, withOutputDirectory, type OutputOptions } from './open-output.js';
export type { FileContents, FileStatus, OutputDirectory, StagedFile } from './output-directory.js';
export { withOutputFile } from './output-file.js';
