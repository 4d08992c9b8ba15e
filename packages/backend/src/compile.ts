import { rules, validateArgument, validateOptions } from '@seg/core';
import * as tf from '@tensorflow/tfjs-core';
import { createLRU } from 'lru.min';
import { lower } from './current-backend.js';
import { uses, type Graph } from './graph/graph.js';
import type { Executable } from './graph/interpret.js';
import { trace } from './graph/trace.js';
import type { Spec } from './op.js';
import { foldConstants, freeze } from './passes/fold-constants.js';
import { fuse } from './passes/fuse.js';

export interface CompileOptions {
  /** Run `fn` itself at every call, for debugging. */
  eager?: boolean;
  /** How many sets of input shapes keep their graph. */
  cacheSize?: number;
  /** If false, a function that assigns no variable reads them at each call, and is compiled once. */
  freezeVariables?: boolean;
}

export interface Compiled<Inputs extends tf.Tensor[], Result> {
  (...inputs: Inputs): Promise<Result>;
  /** Frees the graphs, once any calls under way have ended. */
  dispose(): void;
}

interface Specialised {
  executable: Executable;
  returnsList: boolean;
  /** False once a variable that was made a constant is assigned, or a tensor that was is disposed. */
  isCurrent(): boolean;
}

type Traceable = (...inputs: tf.Tensor[]) => tf.Tensor | tf.Tensor[];

const optimise = async (
  traced: Graph,
  isConstant: (tensor: tf.Tensor) => boolean,
): Promise<Graph> => fuse(await foldConstants(await freeze(traced, isConstant)));

/** The graph that `compile` would hand to a backend, with all that `fn` closes over as constants. */
export const inferenceGraph = (
  fn: (...inputs: tf.Tensor[]) => tf.Tensor[],
  inputs: Spec[],
): Promise<Graph> => optimise(trace(fn, inputs), () => true);

async function specialise(
  fn: Traceable,
  inputs: tf.Tensor[],
  freezeVariables: boolean,
): Promise<Specialised> {
  let returnsList = false;
  const traced = trace((...tensors) => {
    const result = fn(...tensors);
    returnsList = Array.isArray(result);
    const outputs = [result].flat();
    if (outputs.every((output) => output instanceof tf.Tensor)) return outputs;
    throw new Error('A compiled function must return a tensor or a list of tensors.');
  }, inputs);

  const isInference = freezeVariables && traced.updates.size === 0;
  const isConstant = (tensor: tf.Tensor) => isInference || !(tensor instanceof tf.Variable);
  const frozen = uses(traced).flatMap(({ captured }) =>
    captured && isConstant(captured) ? [{ captured, dataId: captured.dataId }] : [],
  );
  const graph = await optimise(traced, isConstant);
  return {
    executable: await lower(graph),
    returnsList,
    isCurrent: () =>
      frozen.every(({ captured, dataId }) =>
        captured instanceof tf.Variable ? captured.dataId === dataId : !captured.isDisposed,
      ),
  };
}

/**
 * Turns a function of tensors into a graph, once for each set of input shapes.
 *
 * If `fn` assigns variables, all that it uses live on the device as the graph's state. If it
 * assigns none they become constants, and the graph is built again after one changes.
 * It is also built again after a tensor that `fn` closes over is disposed. Everything else that
 * `fn` closes over is read once, so pass what changes as an argument or keep it in a variable.
 */
export function compile<Inputs extends tf.Tensor[], Result extends tf.Tensor | tf.Tensor[]>(
  fn: (...inputs: Inputs) => Result,
  options: CompileOptions = {},
): Compiled<Inputs, Result> {
  validateArgument('compile', 'fn', fn, rules.function);
  validateOptions('compile', options, {
    eager: rules.boolean,
    cacheSize: rules.integer({ min: 1 }),
    freezeVariables: rules.boolean,
  });
  const { eager = false, cacheSize = 8, freezeVariables = true } = options;
  const cache = createLRU<string, Specialised>({
    max: cacheSize,
    onEviction: (_, { executable }) => executable.dispose(),
  });

  async function run(inputs: Inputs): Promise<Result> {
    if (eager) return tf.tidy(() => cloneAll(fn(...inputs)));
    const key = JSON.stringify([tf.getBackend(), inputs.map(({ shape, dtype }) => [shape, dtype])]);
    let entry = cache.get(key);
    if (!entry?.isCurrent()) {
      cache.delete(key);
      entry = await specialise(fn as unknown as Traceable, inputs, freezeVariables);
      cache.set(key, entry);
    }
    const outputs = await entry.executable.run(inputs);
    return (entry.returnsList ? outputs : outputs[0]) as Result;
  }

  // Calls take turns, so that none finds its graph evicted or its variables half assigned.
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  function call(...given: Inputs): Promise<Result> {
    const inputs = given.map((input) => tf.keep(tf.clone(input))) as Inputs;
    waiting++;
    const result = last
      .then(() => run(inputs))
      .finally(() => {
        tf.dispose(inputs);
        waiting--;
      });
    last = result.catch(() => undefined);
    return result;
  }

  function dispose(): void {
    if (waiting === 0) cache.clear();
    else void last.then(dispose);
  }
  return Object.assign(call, { dispose });
}

/** The caller owns what it gets, even where `fn` returns an input or a variable. */
const cloneAll = <Result extends tf.Tensor | tf.Tensor[]>(result: Result): Result =>
  (Array.isArray(result) ? result.map((tensor) => tf.clone(tensor)) : tf.clone(result)) as Result;
