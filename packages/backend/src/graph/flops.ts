import * as tf from '@tensorflow/tfjs-core';
import { findOp, type Spec } from '../op.js';
import type { Node } from './graph.js';

/** The work of a convolution or matmul, at two for each multiply-add; 0 for any other kernel. */
export function flopsOf({ kernel, attrs, outputs, ...node }: Node): number {
  const inputs = node.inputs as Record<string, Spec>;
  const perOutput = (terms: number[]) => 2 * tf.util.sizeFromShape([...outputs[0].shape, ...terms]);
  switch (kernel) {
    case tf.BatchMatMul:
    case tf._FusedMatMul:
      return perOutput([inputs.a.shape.at('transposeA' in attrs && attrs.transposeA ? -2 : -1)!]);
    case tf.Conv2D:
    case tf.FusedConv2D:
      return perOutput(inputs.filter.shape.slice(0, 3));
    case tf.DepthwiseConv2dNative:
    case tf.FusedDepthwiseConv2D:
      return perOutput(inputs.filter.shape.slice(0, 2));
    default:
      return findOp(kernel)?.flops?.(inputs, attrs) ?? 0;
  }
}
