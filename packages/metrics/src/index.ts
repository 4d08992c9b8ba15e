export { ConfusionMatrix, type ConfusionOptions } from './confusion-matrix.js';
export { formatScore, scores } from './scores.js';
export type { ClassScores, Overlap, Score, Scores } from './scores.js';
