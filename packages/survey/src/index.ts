export type { Findings } from './findings.js';
export { measureMasks, type MeasuredMasks, type MeasureMasksOptions } from './measure-masks.js';
export type { Measuring, Settings } from './options.js';
export { handOut, type HandOutOptions } from './queue/hand-out.js';
export { startWorker, type JobKind, type WorkerOptions } from './queue/worker.js';
export type { Failure } from './results.js';
export { survey, type Surveyed, type SurveyedFile, type SurveyOptions } from './survey.js';
