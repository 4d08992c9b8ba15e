export type { Activation } from './activation.js';
export { fanInUniform, filled, normal, withBlankWeights, withSeed } from './initializers.js';
export { INFERENCE, training, type Layer, type Mode } from './mode.js';
export { enableErrorPaths, Module } from './module.js';
export { Sequential } from './sequential.js';
export { double, join, resizeLike } from './wiring.js';

export { ConvBlock, type ConvBlockOptions } from './conv/conv-block.js';
export { ConvTranspose2d } from './conv/conv-transpose2d.js';
export { Conv2d, type ConvOptions } from './conv/conv2d.js';
export { DeconvBlock } from './conv/deconv-block.js';
export { DeformableConv2d } from './conv/deformable-conv2d.js';
export { SeparableBlock } from './conv/separable-block.js';
export { SeparableConv2d } from './conv/separable-conv2d.js';
export { TransposedBlock } from './conv/transposed-block.js';

export { BatchNorm } from './norm/batch-norm.js';
export { Dropout } from './dropout.js';
export { GroupNorm } from './norm/group-norm.js';
export { LayerNorm } from './norm/layer-norm.js';

export { ActivatedHead } from './blocks/activated-head.js';
export { GatherExpand } from './blocks/gather-expand.js';
export { GuidedAggregation } from './blocks/guided-aggregation.js';
export { InvertedResidual, type InvertedResidualOptions } from './blocks/inverted-residual.js';
export { ResidualBlock, type ResidualOptions } from './blocks/residual-block.js';
export { ResNetBlock, type ResNetBlockOptions } from './blocks/resnet-block.js';
export { StdcModule } from './blocks/stdc-module.js';

export { AttentionRefinement } from './attention/attention-refinement.js';
export { AxialAttention, axialPair, type AxialOptions } from './attention/axial-attention.js';
export { FeedForward } from './attention/feed-forward.js';
export { MobileVitBlock, type MobileVitOptions } from './attention/mobilevit-block.js';
export { PatchTransformer } from './attention/patch-transformer.js';
export { PositionAttention } from './attention/position-attention.js';
export {
  RelativeAttention,
  type RelativeAttentionOptions,
} from './attention/relative-attention.js';
export {
  TransformerDecoder,
  type TransformerDecoderOptions,
} from './attention/transformer-decoder.js';
export { TransformerLayer } from './attention/transformer-layer.js';

export { AggregatedPooling } from './context/aggregated-pooling.js';
export { Aspp, type AsppOptions } from './context/aspp.js';
export { DenseAtrous } from './context/dense-atrous.js';
export { DualDilated } from './context/dual-dilated.js';
export { DynamicKernelFusion } from './context/dynamic-fusion.js';
export { MultiKernelPooling } from './context/multi-kernel-pooling.js';
export { PyramidPooling } from './context/pyramid-pooling.js';
export { StripPooling } from './context/strip-pooling.js';
