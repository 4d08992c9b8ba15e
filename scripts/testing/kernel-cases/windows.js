import * as tf from '@tensorflow/tfjs';
import { defineCase, generate, listIndices, mapElements, NdArray, range, sum } from './ndarray.js';

/** The output size on each spatial axis, and the input index of each element of each window. */
function createWindows(inputShape, size, { strides = 1, dilations = 1, pad, rounding = 'floor' }) {
  const axes = size.map((length, axis) => {
    const [stride, dilation] = [strides, dilations].map((value) => value[axis] ?? value);
    const [inputSize, extent] = [inputShape[axis + 1], (length - 1) * dilation + 1];
    const total = Math.max((Math.ceil(inputSize / stride) - 1) * stride + extent - inputSize, 0);
    const named = { valid: [0, 0], same: [total >> 1, total - (total >> 1)] };
    const [low, high] = Array.isArray(pad) ? pad[axis + 1] : (named[pad] ?? [pad, pad]);
    return {
      stride,
      dilation,
      low,
      count: Math[rounding]((inputSize + low + high - extent) / stride) + 1,
    };
  });
  return {
    outputSize: axes.map(({ count }) => count),
    listTaps: (position) =>
      listIndices(size).map((tap) => [
        tap,
        axes.map(
          ({ stride, dilation, low }, axis) => position[axis] * stride + tap[axis] * dilation - low,
        ),
      ]),
  };
}

/** Calls `fn` with each output's channel and its taps, as pairs of filter index and input index without the channel. */
function mapWindows(x, size, channelCount, options, fn) {
  const { outputSize, listTaps } = createWindows(x.shape, size, options);
  const shape = [x.shape[0], ...outputSize];
  const data = listIndices(shape).flatMap(([n, ...position]) => {
    const taps = listTaps(position)
      .map(([tap, source]) => [tap, [n, ...source]])
      .filter(([, source]) => x.get(source) !== undefined);
    return range(channelCount).map((channel) => fn(channel, taps));
  });
  return new NdArray([...shape, channelCount], data);
}

const convolve = (x, filter, options) =>
  mapWindows(x, filter.shape.slice(0, -2), filter.shape.at(-1), options, (output, taps) =>
    sum(
      taps.map(([tap, source]) =>
        sum(
          range(x.shape.at(-1)).map((c) => x.get([...source, c]) * filter.get([...tap, c, output])),
        ),
      ),
    ),
  );

function convolveDepthwise(x, filter, options) {
  const [height, width, channelCount, multiplier] = filter.shape;
  return mapWindows(x, [height, width], channelCount * multiplier, options, (output, taps) => {
    const c = Math.floor(output / multiplier);
    return sum(
      taps.map(
        ([tap, source]) => x.get([...source, c]) * filter.get([...tap, c, output % multiplier]),
      ),
    );
  });
}

function convolveTransposed(x, filter, shape, options) {
  const { listTaps } = createWindows(shape, filter.shape.slice(0, 2), options);
  const y = generate(shape, () => 0);
  const offsets = new NdArray(shape, range(y.data.length));
  for (const [n, h, w, input] of listIndices(x.shape)) {
    for (const [tap, target] of listTaps([h, w])) {
      for (const output of range(shape[3])) {
        const offset = offsets.get([n, ...target, output]);
        if (offset !== undefined)
          y.data[offset] += x.get([n, h, w, input]) * filter.get([...tap, output, input]);
      }
    }
  }
  return y;
}

const toChannelsLast = (x) =>
  generate(
    [0, 2, 3, 1].map((axis) => x.shape[axis]),
    ([n, h, w, c]) => x.get([n, c, h, w]),
  );
const toChannelsFirst = (x) =>
  generate(
    [0, 3, 1, 2].map((axis) => x.shape[axis]),
    ([n, c, h, w]) => x.get([n, h, w, c]),
  );

const IMAGE = [1, 4, 5, 2];
const EXPLICIT = [
  [0, 0],
  [1, 0],
  [0, 1],
  [0, 0],
];
const WINDOWS = [
  { pad: 'valid', strides: 1 },
  { pad: 'same', strides: 2 },
  { pad: 'same', strides: [1, 2] },
  { pad: 1, strides: [2, 1] },
  { pad: 1, strides: 2, rounding: 'ceil' },
  { pad: EXPLICIT, strides: 2 },
];
const DILATED = { pad: 'same', strides: 1, dilations: 2 };

const CONVOLUTIONS = {
  Conv2D: ['conv2d', convolve],
  DepthwiseConv2dNative: ['depthwiseConv2d', convolveDepthwise],
};

export const CONVOLUTION_CASES = [
  ...Object.entries(CONVOLUTIONS).flatMap(([kernel, [name, reference]]) => [
    ...[...WINDOWS, DILATED].map((options, index) => {
      const { strides, pad, dilations, rounding } = options;
      return defineCase(
        kernel,
        options,
        [IMAGE.with(0, index ? 1 : 2), [3, 2, 2, 2]],
        (x, filter) => tf[name](x, filter, strides, pad, 'NHWC', dilations, rounding),
        (x, filter) => reference(x, filter, options),
      );
    }),
    defineCase(
      kernel,
      'NCHW',
      [
        [1, 2, 3, 2],
        [2, 2, 2, 1],
      ],
      (x, filter) => tf[name](x, filter, 1, 'same', 'NCHW'),
      (x, filter) => toChannelsFirst(reference(toChannelsLast(x), filter, { pad: 'same' })),
    ),
    ...[WINDOWS[1], WINDOWS[4], DILATED].map((options) =>
      defineCase(
        `fused.${name}`,
        options,
        [IMAGE, [3, 2, 2, 1], [kernel === 'Conv2D' ? 1 : 2]],
        (x, filter, bias) =>
          tf.fused[name]({ x, filter, bias, ...options, dimRoundingMode: options.rounding }),
        (x, filter, bias) =>
          mapElements((y, shift) => y + shift)(reference(x, filter, options), bias),
      ),
    ),
  ]),
  ...[
    [WINDOWS[0], [2, 4]],
    [WINDOWS[1], [2, 3]],
    [WINDOWS[3], [2, 6]],
  ].map(([options, size]) =>
    defineCase(
      'Conv2DBackpropInput',
      options,
      [
        [1, ...size, 1],
        [3, 2, 2, 1],
      ],
      (x, filter) => tf.conv2dTranspose(x, filter, IMAGE, options.strides, options.pad),
      (x, filter) => convolveTransposed(x, filter, IMAGE, options),
    ),
  ),
  ...[{ pad: 'valid', strides: 1 }, { pad: 'same', strides: [2, 1, 2] }, DILATED].map((options) =>
    defineCase(
      'Conv3D',
      options,
      [
        [1, 3, 2, 3, 2],
        [2, 2, 2, 2, 2],
      ],
      (x, filter) => tf.conv3d(x, filter, options.strides, options.pad, 'NDHWC', options.dilations),
      (x, filter) => convolve(x, filter, options),
    ),
  ),
  ...[WINDOWS[0], WINDOWS[1], DILATED].map((options) =>
    defineCase(
      'Dilation2D',
      options,
      [IMAGE, [2, 2, 2]],
      (x, filter) => tf.dilation2d(x, filter, options.strides, options.pad, options.dilations),
      (x, filter) =>
        mapWindows(x, [2, 2], 2, options, (c, taps) =>
          Math.max(...taps.map(([tap, source]) => x.get([...source, c]) + filter.get([...tap, c]))),
        ),
    ),
  ),
];

const computeMean = (elements) => sum(elements) / elements.length;
const computeMax = (elements) => Math.max(...elements);

const definePool = (kernel, run, fn, shape, size, options) =>
  defineCase(
    kernel,
    { size, ...options },
    [shape],
    (x) => run(x, size, options.strides, options.pad, options.rounding),
    (x) =>
      mapWindows(x, size, shape.at(-1), options, (c, taps) =>
        fn(taps.map(([, source]) => x.get([...source, c]))),
      ),
  );

export const POOLING_CASES = [
  ['AvgPool', 'avgPool', computeMean],
  ['MaxPool', 'maxPool', computeMax],
].flatMap(([kernel, name, fn]) => [
  ...WINDOWS.map((options) =>
    definePool(kernel, tf[name], fn, IMAGE, [3, options.rounding ? 3 : 2], options),
  ),
  definePool(kernel, tf[name], fn, [2, 3, 3, 1], [2, 2], { pad: 'same', strides: 1 }),
  definePool(kernel, tf[name], fn, IMAGE, [1, 1], WINDOWS[1]),
  ...[
    { pad: 'same', strides: [1, 2, 2] },
    { pad: 1, strides: 2 },
  ].map((options) =>
    definePool(`${kernel}3D`, tf[`${name}3d`], fn, [2, 3, 2, 3, 1], [2, 2, 2], options),
  ),
]);

function resize(x, size, isNearest, alignCorners, halfPixelCenters) {
  const getWeight = (axis, output, input) => {
    const inputSize = x.shape[axis + 1];
    const inset = Number(alignCorners && size[axis] > 1);
    const position =
      ((output + (halfPixelCenters ? 0.5 : 0)) * (inputSize - inset)) / (size[axis] - inset);
    if (isNearest) return Number(input === Math[alignCorners ? 'round' : 'floor'](position));
    const center = Math.min(Math.max(position - (halfPixelCenters ? 0.5 : 0), 0), inputSize - 1);
    return Math.max(1 - Math.abs(center - input), 0);
  };
  return generate([x.shape[0], ...size, x.shape[3]], ([n, h, w, c]) =>
    sum(
      listIndices(x.shape.slice(1, 3)).map(
        ([i, j]) => getWeight(0, h, i) * getWeight(1, w, j) * x.get([n, i, j, c]),
      ),
    ),
  );
}

export const RESIZE_CASES = ['Bilinear', 'NearestNeighbor'].flatMap((mode) =>
  [
    [false, false],
    [true, false],
    [false, true],
  ].flatMap((flags) =>
    [
      [7, 3],
      [1, 8],
    ].map((size) =>
      defineCase(
        `Resize${mode}`,
        [size, ...flags],
        [[1, 3, 4, 2]],
        (x) => tf.image[`resize${mode}`](x, size, ...flags),
        (x) => resize(x, size, mode !== 'Bilinear', ...flags),
      ),
    ),
  ),
);
