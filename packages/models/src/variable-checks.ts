import { trace } from '@seg/backend';
import { hasErrorCode, SegError } from '@seg/core';
import { INFERENCE, training, type Module } from '@seg/layers';
import * as tf from '@tensorflow/tfjs-core';
import type { Model } from './model.js';

type Engine = ReturnType<typeof tf.engine>;
type VariableFilter = (variable: tf.Variable) => boolean;

/** Runs `run` with one of the engine's methods replaced. */
function withEngineMethod<Name extends 'runKernel' | 'makeVariable', Result>(
  name: Name,
  replacement: (...args: Parameters<Engine[Name]>) => unknown,
  run: () => Result,
): Result {
  const engine = tf.engine();
  const descriptor = Object.getOwnPropertyDescriptor(engine, name);
  Object.assign(engine, { [name]: replacement });
  try {
    return run();
  } finally {
    if (descriptor) Object.defineProperty(engine, name, descriptor);
    else Reflect.deleteProperty(engine, name);
  }
}

/** The result of `build`, and the variables that it created and did not dispose. */
export function recordVariables<Result>(build: () => Result): [Result, tf.Variable[]] {
  const variables: tf.Variable[] = [];
  const makeVariable = tf.engine().makeVariable.bind(tf.engine());
  const record: Engine['makeVariable'] = (...args) => {
    variables.push(makeVariable(...args));
    return variables.at(-1)!;
  };
  const result = withEngineMethod('makeVariable', record, build);
  return [result, variables.filter((variable) => !variable.isDisposed)];
}

function throwLateVariable({ shape }: tf.Tensor): never {
  throw new SegError(
    'SEG_INVALID_MODEL',
    `forward creates a variable of shape [${shape.join(', ')}], which would be neither trained ` +
      'nor loaded. Create the variable, or the layer that holds it, in the constructor.',
  );
}

/** Runs a forward pass, which throws where it creates a variable. */
export const forbidNewVariables = <Result>(forward: () => Result): Result =>
  withEngineMethod('makeVariable', throwLateVariable, forward);

/** Runs a forward pass, which throws where it reads a variable that has no name in `network`. */
function forbidUnnamedVariables<Result>(
  network: Module,
  forward: () => Result,
  isChecked: VariableFilter = () => true,
): Result {
  const namedVariables = new Set(network.variables().values());
  const runKernel = tf.engine().runKernel.bind(tf.engine());
  const checkInputs = (kernel: string, inputs: tf.NamedTensorMap, attrs?: tf.NamedAttrMap) => {
    for (const input of Object.values(inputs)) {
      if (!(input instanceof tf.Variable) || namedVariables.has(input) || !isChecked(input))
        continue;
      throw new SegError(
        'SEG_INVALID_MODEL',
        `The network uses a variable of shape [${input.shape.join(', ')}] that is not in its ` +
          'fields, so it can be neither trained nor saved. Keep the variable, or the layer that ' +
          'holds it, in a public instance field of a Module, directly or in an array, object, ' +
          'Set or Map with string keys: not in a #private or static field or a closure.',
      );
    }
    return runKernel(kernel, inputs, attrs);
  };
  return withEngineMethod('runKernel', checkInputs, forward);
}

const EAGER_PROBE_SIZE = 64;

/**
 * Throws if the network creates a variable in a forward pass, or reads one that has no name and
 * satisfies `isChecked`. It changes no variable.
 */
export function assertVariablesNamed(model: Model, isChecked?: VariableFilter): void {
  const { tileSize, normalization } = model.settings;
  const channels = normalization.mean.length;
  const infer = (pixels: tf.Tensor) => model.forward(pixels, INFERENCE);
  const train = (pixels: tf.Tensor) =>
    forbidNewVariables(() => model.network.forward(pixels, training(tf.scalar(0, 'int32'))));
  const traceForward = (forward: typeof train) => () =>
    trace(
      (pixels) => [forward(pixels)].flat(),
      [{ shape: [2, ...model.paddedSize(tileSize), channels], dtype: 'float32' }],
    );
  const inferEagerly = () =>
    tf.tidy(() => void infer(tf.zeros([1, EAGER_PROBE_SIZE, EAGER_PROBE_SIZE, channels])));

  function runProbe(probe: () => unknown): boolean {
    try {
      forbidUnnamedVariables(model.network, probe, isChecked);
      return true;
    } catch (error) {
      if (hasErrorCode(error, 'SEG_INVALID_MODEL')) throw error;
      // Any other failure belongs to the real forward pass, and must not prevent saving.
      return false;
    }
  }
  // A network that reads its tensors cannot be traced.
  if (!runProbe(traceForward(infer))) runProbe(inferEagerly);
  runProbe(traceForward(train));
}

/** Networks whose training pass is known to read only named variables. */
const checkedNetworks = new WeakSet<Module>();

/** Runs a forward pass in training mode, which throws where it reads a variable with no name. */
export function runCheckedTrainingPass<Result>(network: Module, forward: () => Result): Result {
  const result = forbidUnnamedVariables(network, forward);
  checkedNetworks.add(network);
  return result;
}

/** Throws if a model file would lack a variable that the network uses. */
export function assertSavable(model: Model): void {
  if (checkedNetworks.has(model.network)) return;
  assertVariablesNamed(model);
  checkedNetworks.add(model.network);
}
