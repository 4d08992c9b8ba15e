import type * as tf from '@tensorflow/tfjs-core';
import { ARRAY_FORMULAS } from '../ir/formulas/arrays.js';
import type { NamedTensors } from '../ir/formulas/formula.js';
import { WINDOW_FORMULAS } from '../ir/formulas/windows.js';

/**
 * Computes a call of a built-in kernel with other kernels, whose gradients then apply.
 * It returns undefined for a call that the built-in kernel and its gradient compute correctly.
 */
export type Rewrite = (inputs: NamedTensors, attrs: never, kernel: string) => tf.Tensor | undefined;

/** Runs the decomposition of `kernel`. `shape` is that of the result, for the formulas that read it. */
export function applyFormula(
  inputs: NamedTensors,
  attrs: object,
  kernel: string,
  shape: number[] = [],
): tf.Tensor {
  const formula = WINDOW_FORMULAS[kernel] ?? ARRAY_FORMULAS[kernel];
  const output = { shape, dtype: 'float32' as const };
  return formula(inputs, attrs as never, output, [output]) as tf.Tensor;
}
