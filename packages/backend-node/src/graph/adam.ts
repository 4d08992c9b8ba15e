import type { AdamAttrs, Node, Spec, Value } from '@seg/backend';
import { type } from '../binding.js';
import type { SavedModelWriter } from './saved-model.js';

/** A resource variable, and the op that reads it at the start of a step. */
export interface Slot {
  handle: string;
  read: string;
}

interface Writing {
  writer: SavedModelWriter;
  slots: Map<Spec, Slot>;
  nameOf(value: Value): string;
  assign(variable: Spec, ...inputs: string[]): string;
}

/** One op, in place, where the portable form makes a dozen passes over every parameter. */
export function writeAdam({ writer, slots, nameOf, assign }: Writing, node: Node): string[] {
  const inputs = node.inputs as Record<string, Value>;
  const { betas, variables } = node.attrs as AdamAttrs;
  const handles = variables.map((variable) => slots.get(variable)!.handle);
  const ready = [inputs.parameter, inputs.mean, inputs.square].map((start, at) => {
    const read = `^${slots.get(variables[at])!.read}`;
    return start.captured === variables[at]
      ? read
      : `^${assign(variables[at], nameOf(start), read)}`;
  });
  // Powers of 0 turn its own bias correction off.
  const [zero, ...decays] = [0, ...betas].map((value) => writer.scalar(value));
  const numbers = [zero, zero, nameOf(inputs.size), ...decays, nameOf(inputs.floor)];
  const applied = writer.add(
    'ResourceApplyAdam',
    [...handles, ...numbers, nameOf(inputs.gradient), ...ready],
    [type('T', 'float32')],
  );
  return handles.map((handle) =>
    writer.add('ReadVariableOp', [handle, `^${applied}`], [type('dtype', 'float32')]),
  );
}
