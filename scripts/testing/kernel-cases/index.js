import { INDEXING_CASES, SHAPE_CASES } from './arrays.js';
import { BINARY_CASES, UNARY_CASES } from './elementwise.js';
import { createConstant } from './ndarray.js';
import { PRODUCT_CASES, REDUCTION_CASES } from './reductions.js';
import { CONVOLUTION_CASES, POOLING_CASES, RESIZE_CASES } from './windows.js';

/** The same case on int32 or bool inputs. */
const convertCase = ({ name, inputs, ...testCase }, dtype, convert) => ({
  ...testCase,
  name: `${name} as ${dtype}`,
  inputs: inputs.map((x) =>
    x.isConstant ? x : createConstant(x.data.map(convert), dtype, x.shape),
  ),
});

const selectCases = (cases, pattern) =>
  cases.filter(({ name, inputs }) => pattern.test(name) && inputs.some((x) => !x.isConstant));

const MOVEMENT_CASES = selectCases(
  [...SHAPE_CASES, ...INDEXING_CASES, ...BINARY_CASES],
  /^(Transpose|Reverse|Concat|Pack|Unpack|Slice|Tile|MirrorPad|Select|StridedSlice|GatherV2 \[|GatherNd|SplitV)/,
);

const INTEGER_CASES = [
  ...[
    ...MOVEMENT_CASES,
    ...selectCases(
      [
        ...UNARY_CASES,
        ...BINARY_CASES,
        ...REDUCTION_CASES,
        ...PRODUCT_CASES,
        ...POOLING_CASES,
        ...RESIZE_CASES,
      ],
      /^(Round|Exp|Sinh|Softplus|Leaky|Selu|Atan$|Asinh|Is|AddN|Prelu|Arg|BatchMatMul|Einsum ij,jk-|MaxPool .*valid|Resize.*7,3.,false,true)/,
    ),
  ].map((testCase) => convertCase(testCase, 'int32', (value) => Math.round(3 * value) + 0)),
  ...MOVEMENT_CASES.map((testCase) => convertCase(testCase, 'bool', (value) => Number(value > 0))),
];

/** The cases of each group compile as one program. */
export const CASE_GROUPS = {
  unary: UNARY_CASES,
  binary: BINARY_CASES,
  reduction: REDUCTION_CASES,
  product: PRODUCT_CASES,
  shape: SHAPE_CASES,
  indexing: INDEXING_CASES,
  convolution: CONVOLUTION_CASES,
  pooling: POOLING_CASES,
  resize: RESIZE_CASES,
  integer: INTEGER_CASES,
};
