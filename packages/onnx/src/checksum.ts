import { SegError } from '@seg/core';
import crc32 from 'crc-32';
import type { OnnxGraph } from './onnx-graph.js';
import { readHeader, serializeOnnx, type OnnxHeader } from './protobuf.js';
import { validateGraph } from './validate.js';

const CHECKSUM_KEY = 'seg.crc32';
const CHECKSUM_LENGTH = 8;

/**
 * The checksum is at the end of the file, and this `doc_string` is at its start. Either one requires
 * verification, so damage to one end cannot make the file pass for an export that has no checksum.
 */
const DOC_STRING = `The last metadata entry, ${CHECKSUM_KEY}, is the CRC-32 of all bytes before its value.`;

const computeChecksum = (bytes: Uint8Array): string =>
  (crc32.buf(bytes.subarray(0, -CHECKSUM_LENGTH)) >>> 0)
    .toString(16)
    .padStart(CHECKSUM_LENGTH, '0');

/** The bytes of an `.onnx` file, with a checksum as its last metadata entry. */
export function encodeOnnx(graph: OnnxGraph): Uint8Array {
  validateGraph('encodeOnnx', graph);
  const metadata = { ...graph.metadata };
  delete metadata[CHECKSUM_KEY];
  metadata[CHECKSUM_KEY] = '0'.repeat(CHECKSUM_LENGTH);
  const bytes = serializeOnnx({ ...graph, metadata }, DOC_STRING);
  bytes.set(new TextEncoder().encode(computeChecksum(bytes)), bytes.length - CHECKSUM_LENGTH);
  return bytes;
}

/** Reads the metadata, and throws if the file declares a checksum that it does not match. */
export function readVerifiedMetadata(bytes: Uint8Array): OnnxHeader['metadata'] {
  const { docString, metadata } = readHeader(bytes);
  const expected = metadata[CHECKSUM_KEY];
  if (expected === undefined && docString !== DOC_STRING) return metadata;
  if (expected === computeChecksum(bytes)) return metadata;
  throw new SegError(
    'SEG_INVALID_MODEL',
    `The ONNX file is corrupt or was edited: its contents do not match its ${CHECKSUM_KEY} checksum. Export it again.`,
  );
}
