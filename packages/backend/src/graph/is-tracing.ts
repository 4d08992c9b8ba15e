import * as tf from '@tensorflow/tfjs-core';
import { TRACING_SUFFIX } from './tracer.js';

/** Whether `compile` is tracing a function, in which case tensors have shapes but no values. */
export const isTracing = (): boolean => tf.getBackend().endsWith(TRACING_SUFFIX);
