import * as tf from '@tensorflow/tfjs-core';
import { computeSoftmaxCrossEntropy } from './cross-entropy.js';
import { GRADIENTS } from './gradients.js';
import { REWRITES } from './rewrites.js';
import { WASM_REWRITES } from './wasm-rewrites.js';

/** TensorFlow.js keeps its registries here, so that all of its copies in a process share them. */
interface TensorFlowGlobals {
  _tfGlobals: Map<'gradRegistry', Map<string, tf.GradConfig>>;
}

function installGradients(): void {
  const registry = (globalThis as object as TensorFlowGlobals)._tfGlobals.get('gradRegistry')!;
  const setEntry = registry.set.bind(registry);
  function registerAll(): void {
    for (const [kernelName, config] of Object.entries(GRADIENTS))
      setEntry(kernelName, { kernelName, ...config });
  }
  // Importing `@tensorflow/tfjs` or `register_all_gradients` overwrites every entry, and `ZerosLike`
  // last. A user's own `tf.registerGradient` for another kernel still takes effect.
  registry.set = (kernelName, config) => {
    setEntry(kernelName, config);
    if (kernelName === tf.ZerosLike) registerAll();
    return registry;
  };
  registerAll();
}

function installRewrites(): void {
  const engine = tf.engine();
  const runBuiltIn = engine.runKernel.bind(engine);
  engine.runKernel = ((kernelName, inputs, attrs) =>
    REWRITES[kernelName]?.(inputs, attrs as never, kernelName) ??
    (tf.getBackend() === 'wasm'
      ? WASM_REWRITES[kernelName]?.(inputs, attrs as never, kernelName)
      : undefined) ??
    runBuiltIn(kernelName, inputs, attrs)) as typeof runBuiltIn;
}

/** Replaces the parts of TensorFlow.js 4.22 that are wrong or missing whichever backend runs them. */
export function installCorrections(): void {
  installGradients();
  installRewrites();
  tf.losses.softmaxCrossEntropy =
    computeSoftmaxCrossEntropy as typeof tf.losses.softmaxCrossEntropy;
}
