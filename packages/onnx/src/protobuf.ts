import { SegError } from '@seg/core';
import protobuf from 'protobufjs/light.js';
import { TYPES, type Attribute, type OnnxGraph, type Port } from './onnx-graph.js';

/** The last that TensorRT 8.6 reads. GridSample came with 16. */
const [OPSET, IR_VERSION] = [17, 8];

const one = (id: number, type: string) => ({ id, type });
const many = (id: number, type: string) => ({ id, type, rule: 'repeated' });

/** The messages and fields of `onnx.proto` that we use, by their numbers there. */
const MESSAGES = {
  Model: {
    irVersion: one(1, 'int64'),
    producer: one(2, 'string'),
    docString: one(6, 'string'),
    graph: one(7, 'Graph'),
    opsets: many(8, 'Opset'),
    metadata: many(14, 'Entry'),
  },
  /** A model less its graph, which decoding then skips. */
  Header: { docString: one(6, 'string'), metadata: many(14, 'Entry') },
  Opset: { domain: one(1, 'string'), version: one(2, 'int64') },
  Entry: { key: one(1, 'string'), value: one(2, 'string') },
  Graph: {
    nodes: many(1, 'Node'),
    name: one(2, 'string'),
    constants: many(5, 'Tensor'),
    inputs: many(11, 'Port'),
    outputs: many(12, 'Port'),
  },
  Node: {
    inputs: many(1, 'string'),
    outputs: many(2, 'string'),
    name: one(3, 'string'),
    op: one(4, 'string'),
    attrs: many(5, 'Attribute'),
  },
  Attribute: {
    name: one(1, 'string'),
    float: one(2, 'float'),
    int: one(3, 'int64'),
    text: one(4, 'string'),
    ints: many(8, 'int64'),
    kind: one(20, 'int32'),
  },
  Tensor: {
    shape: many(1, 'int64'),
    type: one(2, 'int32'),
    name: one(8, 'string'),
    bytes: one(9, 'bytes'),
  },
  Port: { name: one(1, 'string'), type: one(2, 'Type') },
  Type: { tensor: one(1, 'TensorType') },
  TensorType: { type: one(1, 'int32'), shape: one(2, 'Shape') },
  Shape: { sides: many(1, 'Side') },
  Side: { size: one(1, 'int64') },
};

const root = protobuf.Root.fromJSON({
  nested: Object.fromEntries(
    Object.entries(MESSAGES).map(([name, fields]) => [name, { edition: 'proto2', fields }]),
  ),
});

/** With its `AttributeType`. */
function attributeMessage(value: Attribute): object {
  if (Array.isArray(value)) return { kind: 7, ints: value };
  if (typeof value === 'object') return { kind: 1, ...value };
  return typeof value === 'number' ? { kind: 2, int: value } : { kind: 3, text: value };
}

const portMessage = ({ name, shape, type }: Port) => ({
  name,
  type: {
    tensor: { type: TYPES[type], shape: shape && { sides: shape.map((size) => ({ size })) } },
  },
});

/** A `ModelProto` with no checksum, for a session in this process. Files use `encodeOnnx`. */
export function serializeOnnx(
  { inputs, outputs, nodes, constants, metadata = {} }: OnnxGraph,
  docString?: string,
): Uint8Array {
  const graph = {
    name: 'seg',
    inputs: inputs.map(portMessage),
    outputs: outputs.map(portMessage),
    nodes: nodes.map((node) => ({
      ...node,
      name: node.outputs[0],
      attrs: Object.entries(node.attrs).map(([name, value]) => ({
        name,
        ...attributeMessage(value),
      })),
    })),
    constants: [...constants].map(([name, { shape, type, data }]) => ({
      name,
      shape,
      type: TYPES[type],
      bytes: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
    })),
  };
  const model = {
    irVersion: IR_VERSION,
    producer: 'seg',
    docString,
    opsets: [{ domain: '', version: OPSET }],
    graph,
    metadata: Object.entries(metadata).map(([key, value]) => ({ key, value })),
  };
  return root.lookupType('Model').encode(model).finish();
}

export interface OnnxHeader {
  docString: string;
  metadata: Partial<Record<string, string>>;
}

/** Decodes a file's top-level fields, and skips its graph. */
export function readHeader(bytes: Uint8Array): OnnxHeader {
  try {
    const { docString, metadata } = root.lookupType('Header').decode(bytes) as unknown as {
      docString: string;
      metadata: { key: string; value: string }[];
    };
    return {
      docString,
      metadata: Object.fromEntries(metadata.map(({ key, value }) => [key, value])),
    };
  } catch (cause) {
    throw new SegError('SEG_INVALID_MODEL', 'It is not an ONNX file, or is corrupt or cut short.', {
      cause,
    });
  }
}
