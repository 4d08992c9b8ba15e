import { expandGraph, kernelFor, kernels, type Graph } from '@seg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { TFJS_BACKEND, type NativeBackend, type OpAttr } from '../binding.js';

/**
 * Replays a graph through the eager kernels, computing nothing, and records the TensorFlow ops
 * that they issue. In the result a node's kernel is such an op, and its attrs a list of `OpAttr`.
 */
export function recordOps(graph: Graph, backend: NativeBackend): Graph {
  return expandGraph(graph, (call, record) => {
    const { kernel, inputs, attrs, outputs: specs } = call;
    // TensorFlow's op for it works on resource variables, which only the program has.
    if (kernel === kernels.AdamStep.name) return record(call);
    // Stock kernels go on to use only raw results that are shaped like their own.
    const execute = (op: string, opAttrs: OpAttr[], operands: tf.Tensor[], count: number) => {
      const outputs = Array.from({ length: count }, (_, index) => specs[index] ?? specs[0]);
      return record({ kernel: op, inputs: [...operands], attrs: opAttrs, outputs });
    };
    const recorder = Object.assign(Object.create(backend) as NativeBackend, {
      executeMultipleOutputs: execute,
      executeSingleOutput: (op, opAttrs, operands) => execute(op, opAttrs, operands, 1)[0],
    } satisfies Partial<NativeBackend>);
    const result = kernelFor(
      kernel,
      TFJS_BACKEND,
    )({
      inputs: inputs as tf.NamedTensorMap,
      attrs: attrs as tf.NamedAttrMap,
      backend: recorder,
    });
    return [result].flat() as tf.Tensor[];
  });
}
