import type { Value } from '@seg/backend';
import { ATTR_TYPE, DATA_TYPE, type, type OpAttr } from '../binding.js';
import { SavedModel } from './schema.js';

export const TAG = 'serve';

/** TensorFlow 2.9's graph version. A lower one would turn on legacy shape rules. */
const PRODUCER = 1087;

const MOST_SHARED_BYTES = 8192;

const shapeMessage = (shape: number[]) => ({ dims: shape.map((size) => ({ size })) });

const FIELDS: Record<number, string> = {
  [ATTR_TYPE.string]: 's',
  [ATTR_TYPE.int]: 'i',
  [ATTR_TYPE.float]: 'f',
  [ATTR_TYPE.bool]: 'b',
  [ATTR_TYPE.type]: 'type',
};

function attrMessage({ type, value }: OpAttr): object {
  if (type === ATTR_TYPE.shape) return { shape: shapeMessage(value as number[]) };
  const field = { [FIELDS[type]]: value };
  return Array.isArray(value) ? { list: field } : field;
}

/** Collects TensorFlow ops, and writes them as a SavedModel. */
export class SavedModelWriter {
  private readonly nodes: object[] = [];
  private readonly constants = new Map<string, string>();

  /** Returns the op's name. An input is `name:index`, or `^name` for an op to wait for. */
  add(op: string, inputs: string[], attrs: OpAttr[], messages: object = {}): string {
    const name = `n${this.nodes.length}`;
    const named = Object.fromEntries(attrs.map((attr) => [attr.name, attrMessage(attr)]));
    this.nodes.push({ name, op, inputs, attrs: { ...named, ...messages } });
    return name;
  }

  /** Equal small constants are written once. */
  constant({ shape, dtype, data }: Value): string {
    const content = new Uint8Array(data!.buffer, data!.byteOffset, data!.byteLength);
    const tensor = { dtype: DATA_TYPE[dtype], shape: shapeMessage(shape), content };
    const write = () => this.add('Const', [], [type('dtype', dtype)], { value: { tensor } });
    if (content.length > MOST_SHARED_BYTES) return write();
    const key = `${dtype} ${shape} ${Buffer.from(content).toString('latin1')}`;
    if (!this.constants.has(key)) this.constants.set(key, write());
    return this.constants.get(key)!;
  }

  scalar(value: number): string {
    return this.constant({ shape: [], dtype: 'float32', data: Float32Array.of(value) });
  }

  encode(): Uint8Array {
    const graph = { nodes: this.nodes, versions: { producer: PRODUCER } };
    return SavedModel.encode({ version: 1, graphs: [{ info: { tags: [TAG] }, graph }] }).finish();
  }
}
