import { installCorrections } from './corrections/install.js';

installCorrections();

export { compile, inferenceGraph, type Compiled, type CompileOptions } from './compile.js';
export { stockBackend, useBackend, type BackendStarter } from './use-backend.js';
export { currentBackend, getDevice } from './current-backend.js';
export type { Backend, KeyValueStore, Pictures, SelfCheckOptions } from './current-backend.js';
export { SelfCheckError } from './self-check/self-check.js';
export { CPU_DEVICE, type DeviceProperties, type Precision } from './device.js';
export { seededRandom } from './random.js';
export { probeBackend } from './probe-backend.js';

export { relu, silu } from './ops/activation.js';
export { adamStep, type AdamAttrs } from './ops/adam.js';
export { attention, type AttentionOptions } from './ops/attention.js';
export { adaptiveAvgPool, avgPool, globalMean } from './ops/average-pool.js';
export { axialAttention, type AxialInputs } from './ops/axial-attention.js';
export { byPlace, relativeRows } from './ops/positions.js';
export { batchNorm, type BatchNormOptions, type BatchNormWeights } from './ops/batch-norm.js';
export { convTranspose2d } from './ops/conv-transpose.js';
export { conv2d, type Conv2dOptions, type SlidingOptions } from './ops/convolution.js';
export { deformConv2d } from './ops/deformable.js';
export { dropout, uniform } from './ops/dropout.js';
export { maxPool, type PoolOptions } from './ops/max-pool.js';
export { maxUnpool } from './ops/max-unpool.js';
export { resize } from './ops/resize.js';
export { scaleShift } from './ops/scale-shift.js';
export { surprise } from './ops/surprise.js';
export { takeRows } from './ops/take-rows.js';
export { unpackBytes } from './ops/unpack-bytes.js';
export { withoutGradient } from './ops/without-gradient.js';
export { imageShape, pair, type Pair } from './ops/window.js';

// For those who write ops, backends and tools that read graphs.
export * as kernels from './ops/kernels.js';
export {
  defineOp,
  findOp,
  implementOp,
  kernelFor,
  runKernel,
  type Op,
  type OpDefinition,
  type Spec,
} from './op.js';
export { flopsOf } from './graph/flops.js';
export { TooLargeError } from './too-large.js';
export { HASH_STEPS } from './ops/dropout.js';
export {
  mapInputs,
  uses,
  type Graph,
  type Node,
  type NumericData,
  type Value,
} from './graph/graph.js';
export type { Executable } from './graph/interpret.js';
export { expandGraph, trace } from './graph/trace.js';
export { recompute } from './passes/recompute.js';
export { useWinograd } from './passes/winograd.js';
export { besselFactor } from './ops/batch-norm.js';
export type { Fused } from './ops/activation.js';
export { isTiling } from './ops/conv-transpose.js';
export { foldConstants } from './passes/fold-constants.js';
export { slidingOf } from './ops/convolution.js';
export { bothSides, reach, type Sliding } from './ops/window.js';
export { isTracing } from './graph/is-tracing.js';
