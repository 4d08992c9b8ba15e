import * as layers from '@seg/layers';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';

const { Conv2d, ConvBlock, INFERENCE, LayerNorm, Module, Sequential } = layers;

/** Valid values of every parameter. A last object holds the options. */
const ARGUMENTS = {
  ActivatedHead: [8, 8],
  AggregatedPooling: [8, 8, { width: 2 }],
  Aspp: [8, 8, { form: 'plain', rates: [2] }],
  AttentionRefinement: [8, 8],
  AxialAttention: [8, 'height', { heads: 2, reach: 3, bare: true }],
  BatchNorm: [8],
  Conv2d: [8, 8, { size: [1, 3], stride: 1, dilation: 2, padding: 0, groups: 2, bias: true }],
  ConvBlock: [8, 8, { size: 1, activation: 'gelu', bias: false, init: 'he' }],
  ConvTranspose2d: [8, 8, { size: 4, stride: 2, padding: 1, bias: false }],
  DeconvBlock: [8, 8],
  DeformableConv2d: [8, 8, { size: 3, padding: 'same' }],
  DenseAtrous: [8],
  Dropout: [0.5],
  DualDilated: [8],
  DynamicKernelFusion: [8, 2, { reduction: 4 }],
  FeedForward: [8, new LayerNorm(8)],
  GatherExpand: [8, 8, { stride: 2 }],
  GroupNorm: [8, 2],
  GuidedAggregation: [8],
  InvertedResidual: [8, 8, { stride: 2, dilation: 1, expansion: 1.5, activation: 'relu6' }],
  LayerNorm: [8],
  MobileVitBlock: [8, { width: 8, depth: 1, attention: 'axial' }],
  MultiKernelPooling: [8, { fusion: 'concat' }],
  PatchTransformer: [8, 1],
  PositionAttention: [8],
  PyramidPooling: [8],
  RelativeAttention: [8, { sourceChannels: 4, heads: 2, grid: Infinity }],
  ResidualBlock: [8, 8, { first: true, deformable: false }],
  ResNetBlock: [8, 8, { stride: 2, dilation: 1, bottleneck: true, expansion: 2 }],
  SeparableBlock: [8, 8, { size: 5 }],
  SeparableConv2d: [8, 8, { size: 5, bias: false }],
  Sequential: [new LayerNorm(8)],
  StdcModule: [8, 8, { stride: 2 }],
  StripPooling: [8],
  TransformerDecoder: [8, 8, { attention: true, heads: 2, grid: 2 }],
  TransformerLayer: [8, { heads: 2 }],
  TransposedBlock: [8, 8, { size: 4 }],
};

const layerNames = Object.keys(layers).filter((name) => layers[name].prototype instanceof Module);

describe.for(layerNames)('%s', (name) => {
  const validArguments = ARGUMENTS[name];
  const expectRejection = (args, code = 'SEG_INVALID_ARGUMENT') =>
    expect(() => new layers[name](...args), JSON.stringify(args)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(`\\b${name}\\b`) }),
    );

  test('rejects each invalid argument and option, and names itself', () => {
    expect(validArguments, `Add ${name} to ARGUMENTS.`).toBeDefined();
    new layers[name](...validArguments).dispose();
    expectRejection([...validArguments, { momentum: 0.5 }]);
    for (const index of validArguments.keys())
      for (const value of ['8', -1, 1.5]) expectRejection(validArguments.with(index, value));
    const options = validArguments.at(-1);
    if (options.constructor !== Object) return;
    expectRejection(validArguments.with(-1, { ...options, typo: 1 }), 'SEG_UNKNOWN_OPTION');
    for (const key of Object.keys(options))
      for (const value of ['8', -1, NaN, null])
        expectRejection(validArguments.with(-1, { ...options, [key]: value }));
  });
});

test.for(
  [
    [
      () => new Conv2d(8, 8, 1),
      /options for Conv2d: expected an object with any of \{ size.*got 1/,
    ],
    [() => new Conv2d(8, 8, { kernelSize: 1 }), 'Did you mean size?'],
    [() => new Conv2d(8, 8, { strides: 2 }), 'Did you mean stride?'],
    [() => new Conv2d(8, 6, { groups: 4 }), 'expected a multiple of 4 (groups), got 6'],
    [() => new ConvBlock(8, 8, { activation: 'mish' }), '"silu", "gelu", "none", got "mish"'],
    [() => new ConvBlock(8, 8, { bias: true }), 'Invalid bias'],
    [() => new layers.SeparableConv2d(8, 8, { groups: 2 }), 'no option "groups"'],
    [() => new layers.ConvTranspose2d(8, 8, { groups: 2 }), 'no option "groups"'],
    [() => new layers.StdcModule(8, 8, { stride: 4 }), 'one of 1, 2'],
    [() => new layers.MobileVitBlock(8, { width: 8 }), 'Invalid depth'],
    [() => new Sequential(tf.relu), 'layer 0 for Sequential'],
    [() => new ConvBlock(1, 1).forward(tf.ones([1, 2, 2, 1])), 'INFERENCE or training(seed)'],
    [() => new Conv2d(1, 1).forward(tf.ones([2, 2, 1])), 'got a tensor of float32[2, 2, 1]'],
    [() => layers.axialPair(8, { numHeads: 2 }), 'Did you mean heads?'],
    [() => layers.training(0), 'int32 scalar'],
    [() => layers.fanInUniform([2]), 'Invalid fanIn'],
    [() => layers.normal([2]), 'Invalid deviation'],
    [() => layers.filled([2], 0, { requiresGrad: false }), 'Did you mean trainable?'],
    [() => layers.withSeed(() => 0), 'Invalid seed'],
    [() => layers.resizeLike(tf.ones([1, 2, 2, 1]), [4, 4]), 'Invalid other'],
  ].map(([call, message]) => [message, call]),
)('misuse throws %s', ([message, call]) => {
  expect(call).toThrow(message);
});

test('Sequential and join accept arrays', () => {
  const x = tf.ones([1, 2, 2, 1]);
  const network = new Sequential([new Conv2d(2, 3), false]);
  expect(network.forward(layers.join([x, x]), INFERENCE).shape).toEqual([1, 2, 2, 3]);
});
