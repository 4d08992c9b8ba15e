export type { Crack } from './crack.js';
export { findRegions } from './find-regions.js';
export { crackLabels, measure, scaleOf } from './measure.js';
export type { Measurements, MeasureOptions, Outlined, Placed } from './measure.js';
export { simplify, type Point } from './polyline.js';
export type { Region } from './region.js';
export { traceRings } from './rings.js';
export { Runs, runsOf, type LabelMask } from './runs.js';
export { pixelArea, type Scale } from './scale.js';
export {
  describeSeverity,
  parseSeverity,
  SEVERITIES,
  severityOf,
  type Severity,
} from './severity.js';
