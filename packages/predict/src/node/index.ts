export { isOnnx, loadSegmenter, readModel, readSettings, writeModel } from './model-files.js';
export { scoreFolders } from './score-folders.js';
