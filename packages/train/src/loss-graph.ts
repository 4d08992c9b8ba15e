import { trace, type Spec, type Value } from '@seg/backend';
import { SegError } from '@seg/core';
import { lossOfHeads, withScheduledValues, type Loss } from '@seg/losses';
import * as tf from '@tensorflow/tfjs-core';

/** Text that is equal for two calls exactly if the loss runs the same kernels on the same constants. */
function serializeLossGraph(loss: Loss, specs: Spec[]): string {
  const graph = withScheduledValues(
    () => tf.scalar(0),
    () => trace((labels, ...heads) => [lossOfHeads(loss, heads, labels)], specs),
  );
  const serializeValue = ({ data, captured }: Value) => captured?.id ?? data?.join();
  return JSON.stringify(
    graph.nodes.map(({ kernel, attrs, inputs }) => [
      kernel,
      attrs,
      Object.values(inputs).map(serializeValue),
    ]),
  );
}

/**
 * Returns a function that throws if `loss` no longer computes what it does now, as when a callback
 * changes a number that it closes over. A compiled step would keep the old number.
 *
 * @param specs The shapes and dtypes of the labels, and then of each head's logits.
 */
export function watchLossGraph(loss: Loss, specs: Spec[]): () => void {
  const expected = serializeLossGraph(loss, specs);
  return () => {
    if (serializeLossGraph(loss, specs) === expected) return;
    throw new SegError(
      'SEG_UNSUPPORTED',
      'The loss has changed since the training step was compiled, and the step keeps its old ' +
        'constants. Make the number a scheduled value of @seg/losses: ' +
        'weighted(() => weight, loss), or scheduled(() => weight) inside your own loss.',
    );
  };
}
