export { diagnose, type Diagnosis } from './diagnose.js';
export type { Probe } from './probe.js';
export { setUp, type SetUpOptions, type SetUpResult } from './set-up.js';
