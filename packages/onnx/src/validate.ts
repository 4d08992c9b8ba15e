import { createRule, validateArgument } from '@seg/core';
import type { OnnxGraph } from './onnx-graph.js';

const BYTES_RULE = createRule(
  "a Uint8Array or ArrayBuffer of the file's contents",
  (value) =>
    value instanceof ArrayBuffer ||
    (ArrayBuffer.isView(value) && Object(value).BYTES_PER_ELEMENT === 1),
);

const GRAPH_RULE = createRule(
  'the awaited result of toOnnx or modelToOnnx',
  (value) => Array.isArray(Object(value).nodes) && Object(value).constants instanceof Map,
);

export function toBytes(subject: string, bytes: Uint8Array | ArrayBuffer): Uint8Array {
  validateArgument(subject, 'bytes', bytes, BYTES_RULE);
  return bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
}

export const validateGraph = (subject: string, graph: OnnxGraph): void =>
  validateArgument(subject, 'graph', graph, GRAPH_RULE);
