import * as tf from '@tensorflow/tfjs';
import {
  createConstant,
  defineCase,
  generate,
  NdArray,
  normalizeAxis,
  range,
  sum,
} from './ndarray.js';

const reshape = (x, shape) => new NdArray(shape, x.data);
const slice = (x, begin, shape, strides = begin.map(() => 1)) =>
  generate(shape, (index) => x.get(index.map((i, axis) => begin[axis] + i * strides[axis])));
const tile = (x, repeats) =>
  generate(
    x.shape.map((size, axis) => size * repeats[axis]),
    (index) => x.get(index.map((i, axis) => i % x.shape[axis])),
  );
const transpose = (x, permutation) =>
  generate(
    permutation.map((axis) => x.shape[axis]),
    (index) => x.get(index.map((_, axis) => index[permutation.indexOf(axis)])),
  );
const concatenate = (a, b, axis) =>
  generate(
    a.shape.with(axis, a.shape.at(axis) + b.shape.at(axis)),
    (index) => a.get(index) ?? b.get(index.with(axis, index.at(axis) - a.shape.at(axis))),
  );

/** `mode` is a constant, `reflect` or `symmetric`. */
function pad(x, paddings, mode) {
  const edge = Number(mode === 'symmetric');
  const mirror = (i, size) => (i < 0 ? -i - edge : i >= size ? 2 * size - 2 - i + edge : i);
  return generate(
    paddings.map(([low, high], axis) => low + x.shape[axis] + high),
    (index) => {
      const source = index.map((i, axis) => i - paddings[axis][0]);
      return typeof mode === 'number'
        ? (x.get(source) ?? mode)
        : x.get(source.map((i, axis) => mirror(i, x.shape[axis])));
    },
  );
}

function gather(x, indices, signedAxis, batchDims = 0) {
  const axis = normalizeAxis(signedAxis, x);
  const indexShape = indices.shape.slice(batchDims);
  return generate(x.shape.toSpliced(axis, 1, ...indexShape), (index) => {
    const source = indices.get([
      ...index.slice(0, batchDims),
      ...index.slice(axis, axis + indexShape.length),
    ]);
    return x.get(index.toSpliced(axis, indexShape.length, source));
  });
}

const depthToSpace = (x) =>
  generate([x.shape[0], 2 * x.shape[1], 2 * x.shape[2], x.shape[3] / 4], ([n, h, w, c]) =>
    x.get([n, h >> 1, w >> 1, (((h % 2) * 2 + (w % 2)) * x.shape[3]) / 4 + c]),
  );

const createIntegers = () => createConstant([4, -1, 2, -3, 7, 6], 'int32', [2, 3]);
const PADDINGS = [
  [1, 0],
  [2, 1],
];

export const SHAPE_CASES = [
  defineCase(
    'Reshape',
    '',
    [[2, 3]],
    (x) => tf.reshape(x, [3, -1]),
    (x) => reshape(x, [3, 2]),
  ),
  defineCase(
    'ExpandDims',
    '',
    [[2, 3]],
    (x) => tf.expandDims(x, -2),
    (x) => reshape(x, [2, 1, 3]),
  ),
  ...[
    [1, 2, 0],
    [2, 1, 0],
  ].map((permutation) =>
    defineCase(
      'Transpose',
      permutation,
      [[2, 3, 2]],
      (x) => tf.transpose(x, permutation),
      (x) => transpose(x, permutation),
    ),
  ),
  defineCase(
    'Reverse',
    '',
    [[2, 3, 2]],
    (x) => tf.reverse(x, [0, -2]),
    (x) => slice(x, [1, 2, 0], x.shape, [-1, -1, 1]),
  ),
  ...[0, -1].map((axis) =>
    defineCase(
      'Concat',
      axis,
      [[2, 3], [2, 3].with(axis, 1)],
      (a, b) => tf.concat([a, b], axis),
      (a, b) => concatenate(a, b, axis),
    ),
  ),
  ...[1, -1].map((axis) =>
    defineCase(
      'Pack',
      axis,
      [
        [2, 2],
        [2, 2],
      ],
      (a, b) => tf.stack([a, b], axis),
      (a, b) => concatenate(...[a, b].map((x) => reshape(x, [2, 2, 2].with(axis, 1))), axis),
    ),
  ),
  defineCase(
    'Unpack',
    'axis -1',
    [[2, 2, 3]],
    (x) => tf.unstack(x, -1)[1],
    (x) => reshape(slice(x, [0, 0, 1], [2, 2, 1]), [2, 2]),
  ),
  defineCase(
    'Unpack',
    'with one output',
    [[2, 1]],
    (x) => tf.unstack(x, 1)[0],
    (x) => reshape(x, [2]),
  ),
  defineCase(
    'SplitV',
    'axis -1',
    [[2, 5]],
    (x) => tf.split(x, [1, -1, 2], -1)[1],
    (x) => slice(x, [0, 1], [2, 2]),
  ),
  defineCase(
    'SplitV',
    'with one output',
    [[2, 3]],
    (x) => tf.split(x, 1, 1)[0],
    (x) => x,
  ),
  defineCase(
    'Slice',
    '',
    [[3, 4, 2]],
    (x) => tf.slice(x, [1, 2], [-1, 1]),
    (x) => slice(x, [1, 2, 0], [2, 1, 2]),
  ),
  ...[
    [
      [2, 3],
      [2, 3],
    ],
    [
      [1, 2, 1, 2, 1],
      [2, 1, 2, 2, 1],
    ],
  ].map(([shape, repeats]) =>
    defineCase(
      'Tile',
      repeats,
      [shape],
      (x) => tf.tile(x, repeats),
      (x) => tile(x, repeats),
    ),
  ),
  defineCase(
    'Tile',
    'by broadcastTo',
    [[2, 1]],
    (x) => tf.broadcastTo(x, [3, 2, 2]),
    (x) => generate([3, 2, 2], (index) => x.getBroadcast(index)),
  ),
  defineCase(
    'Tile',
    'of int32',
    [createIntegers()],
    (x) => tf.tile(x, [1, 2]),
    (x) => tile(x, [1, 2]),
  ),
  ...Object.entries({ float32: [2, 3], int32: createIntegers() }).flatMap(([dtype, input]) => [
    defineCase(
      'PadV2',
      `of ${dtype}`,
      [input],
      (x) => tf.pad(x, PADDINGS, 3),
      (x) => pad(x, PADDINGS, 3),
    ),
    ...['reflect', 'symmetric'].map((mode) =>
      defineCase(
        'MirrorPad',
        `${mode} of ${dtype}`,
        [input],
        (x) => tf.mirrorPad(x, PADDINGS, mode),
        (x) => pad(x, PADDINGS, mode),
      ),
    ),
  ]),
  defineCase('DepthToSpace', 'NHWC', [[2, 1, 2, 8]], (x) => tf.depthToSpace(x, 2), depthToSpace),
  defineCase(
    'DepthToSpace',
    'NCHW',
    [[1, 8, 2, 1]],
    (x) => tf.depthToSpace(x, 2, 'NCHW'),
    (x) => transpose(depthToSpace(transpose(x, [0, 2, 3, 1])), [0, 3, 1, 2]),
  ),
  defineCase(
    'SpaceToBatchND',
    '',
    [[2, 3, 2]],
    (x) => tf.spaceToBatchND(x, [2], [[1, 2]]),
    (x) => generate([4, 3, 2], ([n, i, c]) => x.get([n % 2, 2 * i + (n >> 1) - 1, c]) ?? 0),
  ),
  defineCase(
    'BatchToSpaceND',
    '',
    [[4, 3, 2]],
    (x) => tf.batchToSpaceND(x, [2], [[1, 2]]),
    (x) => generate([2, 3, 2], ([n, i, c]) => x.get([((i + 1) % 2) * 2 + n, (i + 1) >> 1, c])),
  ),
];

export const INDEXING_CASES = [
  // The arguments, then the first index, size and stride that they select on each axis, and the output shape.
  ...[
    [
      [
        [0, 1],
        [3, 5],
        [2, 3],
      ],
      [0, 1],
      [2, 2],
      [2, 3],
    ],
    [
      [
        [-1, -2],
        [0, -6],
        [-1, -2],
      ],
      [2, 3],
      [2, 2],
      [-1, -2],
    ],
    [
      [
        [-2, 1],
        [9, -1],
        [1, 1],
      ],
      [1, 1],
      [2, 3],
      [1, 1],
    ],
    [
      [[0, 0], [0, 0], [-1, 2], 3, 3],
      [2, 0],
      [3, 3],
      [-1, 2],
    ],
    [[[-1, 1], [0, 4], [1, 2], 0, 0, 0, 0, 1], [2, 1], [1, 2], [1, 2], [2]],
    [
      [[0, 0, 1], [0, 0, 5], [1, 1, 2], 0, 0, 1, 2],
      [0, 1],
      [3, 2],
      [1, 2],
      [3, 1, 2],
    ],
    [
      [[1], [3], [1]],
      [1, 0],
      [2, 5],
      [1, 1],
    ],
  ].map(([args, begin, size, strides, shape = size]) =>
    defineCase(
      'StridedSlice',
      args,
      [[3, 5]],
      (x) => tf.stridedSlice(x, ...args),
      (x) => reshape(slice(x, begin, size, strides), shape),
    ),
  ),
  ...[[0], [1], [-1], [1, 1], [2, 1], [2, 2]].map((args) =>
    defineCase(
      'GatherV2',
      args,
      [[2, 2, 3], createConstant([1, 0, 1, 1, 0, 1, 0, 0], 'int32', [2, 2, 2])],
      (x, indices) => tf.gather(x, indices, ...args),
      (x, indices) => gather(x, indices, ...args),
    ),
  ),
  defineCase(
    'GatherV2',
    'by indices that depend on x',
    [[3, 3]],
    (x) => tf.gather(x, tf.argMax(x, 1)),
    (x) =>
      generate([3, 3], ([row, column]) => {
        const line = range(3).map((i) => x.get([row, i]));
        return x.get([line.indexOf(Math.max(...line)), column]);
      }),
  ),
  defineCase(
    'OneHot',
    '',
    [new NdArray([3], [0.5, 2.5, 1.5])],
    (x) => tf.oneHot(tf.cast(x, 'int32'), 3),
    (x) => generate([3, 3], ([row, column]) => Math.trunc(x.get([row])) === column),
  ),
  defineCase(
    'UnsortedSegmentSum',
    '',
    [[4, 2], createConstant([2, 0, -1, 2])],
    (x, ids) => tf.unsortedSegmentSum(x, ids, 3),
    (x, ids) =>
      generate([3, 2], ([segment, column]) =>
        sum(ids.data.map((id, row) => (id === segment ? x.get([row, column]) : 0))),
      ),
  ),
  defineCase('GatherNd', '', [[3], createConstant([2, 0], 'int32', [2, 1])], tf.gatherND, (x) =>
    slice(x, [2], [2], [-2]),
  ),
  defineCase(
    'ScatterNd',
    '',
    [createConstant([1, 2], 'int32', [2, 1]), [2]],
    (indices, x) => tf.scatterND(indices, x, [3]),
    (_, x) => pad(x, [[1, 0]], 0),
  ),
  defineCase(
    'TopK',
    '',
    [[4]],
    (x) => tf.topk(x, 1).values,
    (x) => new NdArray([1], [Math.max(...x.data)]),
  ),
  defineCase(
    'ComplexAbs',
    '',
    [[1]],
    (x) => tf.abs(tf.complex(x, x)),
    (x) => new NdArray([1], [Math.hypot(x.data[0], x.data[0])]),
  ),
];
