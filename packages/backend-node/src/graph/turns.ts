import type { Node, Value } from '@seg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { type } from '../binding.js';
import type { SavedModelWriter } from './saved-model.js';

const takesTurn = ({ kernel, outputs }: Node): boolean =>
  kernel !== 'Reshape' && tf.util.sizeFromShape(outputs[0].shape) > 16_384;

/**
 * TensorFlow runs each op as soon as its inputs exist, and would hold what the backward pass makes
 * of the forward pass's values all the way. This keeps large ops in their written order.
 */
export class Turns {
  private last?: string;
  /** What exists only once `last` has run. */
  private readonly after = new Set<Value>();

  constructor(private readonly writer: SavedModelWriter) {}

  /** The node's operands, made to wait for the last large op if they do not already. */
  inTurn(node: Node, operands: string[]): string[] {
    if (!this.last || !takesTurn(node) || this.follows(node)) return operands;
    const awaited = `^${this.last}`;
    const held = Object.values(node.inputs).findIndex(
      ({ data, dtype }) => !data && dtype === 'float32',
    );
    if (held < 0) return [...operands, awaited];
    // Through an operand where it can be, since TensorFlow does not fuse an op that waits itself.
    return operands.with(
      held,
      this.writer.add('Identity', [operands[held], awaited], [type('T', 'float32')]),
    );
  }

  add(node: Node, name: string): void {
    if (takesTurn(node)) {
      this.last = name;
      this.after.clear();
    } else if (!this.follows(node)) return;
    for (const output of node.outputs) this.after.add(output);
  }

  private follows({ inputs }: Node): boolean {
    return Object.values(inputs).some((input) => this.after.has(input));
  }
}
