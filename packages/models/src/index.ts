export { createModel, type CreateOptions } from './create.js';
export { defineModel } from './definition.js';
export type { Ends, ModelDefinition, ModelOptions, Network } from './definition.js';
export { Model, outputCount } from './model.js';
export { findDefinition, NETWORKS } from './networks/index.js';
export { parseSettings, type ModelSettings } from './settings.js';
export { withClasses } from './with-classes.js';

export { Encoder, type EncoderOptions, type Refine } from './encoders/encoder.js';
export { createEncoder, ENCODER_NAMES } from './encoders/index.js';
export { downloadWeights } from '#download-weights';
export type { HubOptions } from './pretrained/hub.js';
export { loadPretrained, pretrainedRepo } from './pretrained/pretrained.js';

export {
  decodeModel,
  decodeModelFile,
  decodeSettings,
  encodeModel,
  encodeModelFile,
  snapshot,
} from './file/model-file.js';
export type { LoadOptions, ModelFile } from './file/model-file.js';
export type { Weights } from './file/safetensors.js';
export { assignWeights, readWeights } from './file/weights.js';

export { summarize, type Summary } from './summary.js';
export { watchLayers, type Watcher } from './watch.js';
export { computeClassPermutation } from './match-source-classes.js';
