import type * as tf from '@tensorflow/tfjs-core';

export type Gradient = Omit<tf.GradConfig, 'kernelName'>;

/**
 * @param inputsToSave The inputs that `differentiate` receives in `saved`, in order.
 * @param savesOutput Whether the kernel's output follows them.
 */
export const defineGradient = <Attrs = object>(
  inputsToSave: string[],
  differentiate: (
    dy: tf.Tensor,
    saved: tf.Tensor[],
    attrs: Attrs,
  ) => Record<string, () => tf.Tensor>,
  savesOutput = false,
): Gradient => ({
  inputsToSave,
  outputsToSave: [savesOutput],
  gradFunc: differentiate as tf.GradConfig['gradFunc'],
});
