import { compile, currentBackend } from '@seg/backend';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CASE_GROUPS } from '../../../../scripts/testing/kernel-cases/index.js';
import {
  computeFiniteDifferences,
  createRandom,
} from '../../../../scripts/testing/kernel-cases/ndarray.js';

const TOLERANCE = 2e-3;

/**
 * The cases that must throw: a pattern for their names, the kernel that the error must name, and a
 * pattern for "BACKEND MODE". Every other case must give the right values.
 */
const EXPECTED_ERRORS = [
  ...['Cumprod', 'GatherNd', 'ScatterNd', 'TopK'].map((kernel) => [
    RegExp(`^${kernel}(?!.* as )`),
    kernel,
    /./,
  ]),
  [/^ComplexAbs/, 'Complex', /./],
  [/^fused.conv2d.*dilations/, 'fused conv2D', /./],
  [/^fused.depthwiseConv2d.*dilations/, 'fused depthwiseConv2d', /./],
  [/^BatchMatMul.*int32/, 'BatchMatMul', /^wasm/],
  [/^MaxPool.*int32/, 'MaxPool', /^wasm/],
  [/^LRN/, 'LRN', /^xla compiled/],
  [/^UnsortedSegmentSum/, 'UnsortedSegmentSum', /^wasm/],
];

/** TensorFlow.js registers a gradient for these, and has no kernel: its ops of these names run others. */
const UNREACHABLE_GRADIENTS = ['BroadcastTo', 'LogSoftmax'];

// Otherwise WebGPU computes on tensors this small in JavaScript, and its shaders would go untested.
if (tf.getBackend() === 'webgpu') tf.env().set('WEBGPU_CPU_FORWARD', false);

const ALL_CASES = Object.values(CASE_GROUPS).flat();

const toTensor = ({ data, shape, dtype }) => tf.tensor(data, shape, dtype);
const selectVariables = ({ inputs }, list = inputs) =>
  list.filter((_, index) => !inputs[index].isConstant);

const expectations = new Map();

/** The arguments of `evaluate` for a case, and its expected results. */
const getExpectation = (testCase) =>
  expectations.getOrInsertComputed(testCase, () => {
    const y = testCase.reference(...testCase.inputs);
    const dy = createRandom(y.shape);
    const gradients = selectVariables(testCase).map((input) =>
      computeFiniteDifferences(testCase, input, dy),
    );
    return {
      args: [dy, ...testCase.inputs],
      results: gradients.length ? [y, y, ...gradients] : [y],
    };
  });

/** The output, the output while gradients are recorded (which may run other kernels), and the gradients. */
function evaluate(testCase, [dy, ...inputs]) {
  const run = () => tf.cast(testCase.run(...inputs), 'float32');
  const variables = selectVariables(testCase, inputs);
  if (variables.length === 0) return [run()];
  const { value, grads } = tf.engine().gradients(run, variables, dy);
  return [run(), value, ...grads];
}

/** Runs `cases` as one function, and describes each result that differs from its reference. */
async function findMismatches(cases, eager) {
  const args = cases.flatMap((testCase) => getExpectation(testCase).args.map(toTensor));
  const compiled = compile(
    (...tensors) =>
      cases.flatMap((testCase) =>
        evaluate(testCase, tensors.splice(0, testCase.inputs.length + 1)),
      ),
    { eager },
  );
  onTestFinished(() => compiled.dispose());
  const tensors = await compiled(...args);
  const results = await Promise.all(
    tensors.map(async (tensor) => ({ shape: tensor.shape, data: await tensor.data() })),
  );
  tf.dispose([args, tensors]);
  return cases.flatMap((testCase) =>
    getExpectation(testCase).results.flatMap((expected, index) => {
      const actual = results.shift();
      const isClose = (value, offset) =>
        Math.abs(actual.data[offset] - value) <= TOLERANCE * Math.max(1, Math.abs(value));
      if (tf.util.arraysEqual(actual.shape, expected.shape) && expected.data.every(isClose))
        return [];
      const format = ({ shape, data }) =>
        `[${shape}] ${[...data].slice(0, 6).map((value) => value.toFixed(3))}`;
      const label = ['output', 'recorded output'][index] ?? `gradient ${index - 2}`;
      return `${testCase.name}, ${label}: expected ${format(expected)}, got ${format(actual)}`;
    }),
  );
}

/** If the function throws, runs each case alone to report which one does. */
async function findFailures(cases, eager) {
  try {
    return await findMismatches(cases, eager);
  } catch (error) {
    const failures = [];
    for (const testCase of cases)
      failures.push(
        ...(await findMismatches([testCase], eager).catch(({ message }) => [
          `${testCase.name} threw: ${message}`,
        ])),
      );
    return failures.length ? failures : [error.message];
  }
}

describe.for(['eager', 'compiled'])('%s', (mode) => {
  const getErrorKernel = ({ name }) =>
    EXPECTED_ERRORS.find(
      ([cases, , targets]) => cases.test(name) && targets.test(`${currentBackend().name} ${mode}`),
    )?.[1];

  test.for(Object.keys(CASE_GROUPS))(
    '%s kernels match float64 values and finite differences',
    async (group) => {
      const cases = CASE_GROUPS[group].filter((testCase) => !getErrorKernel(testCase));
      expect(await findFailures(cases, mode === 'eager')).toEqual([]);
    },
  );

  test('each unsupported case throws an error that names its kernel', async () => {
    for (const testCase of ALL_CASES.filter(getErrorKernel)) {
      const error = await findMismatches([testCase], mode === 'eager').catch((thrown) => thrown);
      expect(error.message ?? 'no error', testCase.name).toMatch(
        RegExp(getErrorKernel(testCase), 'i'),
      );
    }
  });
});

test('every kernel with a registered gradient has a case that differentiates it', () => {
  const engine = tf.engine();
  const { runKernel } = engine;
  onTestFinished(() => void Object.assign(engine, { runKernel }));
  // On wasm, its case throws at `tf.complex`.
  const covered = new Set(tf.getKernel('Complex', tf.getBackend()) ? [] : ['ComplexAbs']);
  for (const { kernel, inputs, run } of ALL_CASES.filter(
    (testCase) => selectVariables(testCase).length,
  )) {
    engine.runKernel = (name, ...args) => (
      name === kernel && covered.add(name),
      runKernel.call(engine, name, ...args)
    );
    try {
      tf.tidy(() => void run(...inputs.map(toTensor)));
    } catch {
      // A backend that lacks the kernel throws, which the tests above check.
    }
  }
  // `ops.ops.test.ts` compares the gradients of our own ops with PyTorch's.
  const registered = [...globalThis._tfGlobals.get('gradRegistry').keys()].filter(
    (name) => !name.startsWith('Seg'),
  );
  expect(registered.filter((name) => !covered.has(name)).toSorted()).toEqual(UNREACHABLE_GRADIENTS);
  expect(UNREACHABLE_GRADIENTS.filter((name) => tf.getKernel(name, tf.getBackend()))).toEqual([]);
});
