import * as tf from '@tensorflow/tfjs-core';
import { withPatch } from './patch.js';

// Each of these would run once, while tracing, and its result would be frozen into the graph.

export function refuseRead(): never {
  throw new Error(
    'A compiled function cannot read a tensor (data, dataSync, array, print): it has no values ' +
      'while it is traced. Return the tensor and read it outside, choose with tf.where, or ' +
      'debug with compile(fn, { eager: true }).',
  );
}

function refuseRandom(): never {
  throw new Error(
    'A compiled function cannot draw random numbers on the host (Math.random, tf.dropout, ' +
      'tf.randomUniform, tf.randomNormal): every call would get the same ones. Pass in a seed ' +
      'tensor and use dropout or uniform from @seg/backend, or the Dropout layer.',
  );
}

function refuseVariable(): never {
  throw new Error(
    'A compiled function cannot create a variable. Create it, or the layer or optimiser that ' +
      'holds it, beforehand.',
  );
}

const RANDOM_OP = /^(rand|truncatedNormal|dropout|multinomial)/;

/** Stock random ops that are given a seed do not call Math.random; their scope's name tells. */
export function refuseInsideRandomOp(): void {
  if (tf.engine().state.scopeStack.some(({ name }) => RANDOM_OP.test(name))) refuseRandom();
}

export function guarded<Result>(run: () => Result): Result {
  const refusals = {
    read: refuseRead,
    readSync: refuseRead,
    readToGPU: refuseRead,
    makeVariable: refuseVariable,
  };
  return withPatch(tf.engine(), refusals, () => withPatch(Math, { random: refuseRandom }, run));
}
