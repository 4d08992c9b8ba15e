export { clDice, type ClDiceOptions } from './cl-dice.js';
export { complementWeights, inverseSqrtWeights, medianFrequencyWeights } from './class-weights.js';
export type { PixelCounts } from './class-weights.js';
export { deepSupervision, lossOfHeads, sum, weighted } from './combine.js';
export { bce, crossEntropy, type CrossEntropyOptions } from './cross-entropy.js';
export type { LossFactory } from './factory.js';
export { focal, type FocalOptions } from './focal.js';
export { defineLoss, describeLoss, toLoss, type Loss } from './loss.js';
export { lovasz } from './lovasz.js';
export { ohem, type OhemOptions } from './ohem.js';
export { dice, jaccard, tversky, type OverlapOptions, type TverskyOptions } from './overlap.js';
export { parseLoss } from './parse.js';
export { IGNORE, type Pixels } from './pixels.js';
export {
  evaluateScheduledValue,
  scheduled,
  withScheduledValues,
  type ScheduledValue,
} from './scheduled.js';
